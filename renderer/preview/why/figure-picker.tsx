import { plainText } from "../../../sim/shared/wording.ts";
import { Select } from "../../controls/select.tsx";
import type { Playback } from "../playback.ts";
import type { Frame } from "../run/frame.ts";
import { figuresIn } from "../run/marks.ts";

const BY_NAME = new Intl.Collator("en", { numeric: true });

interface FigurePickerProps {
	readonly playback: Playback;
	readonly frame: Frame;
	readonly subject: string | undefined;
}

/** The keyboard's way to click a figure. */
export function FigurePicker({
	playback,
	frame: { marks, inspection },
	subject,
}: FigurePickerProps) {
	const figures = figuresIn(marks)
		.map(({ id, name }) => ({ value: id, label: name }))
		.sort((a, b) => BY_NAME.compare(a.label, b.label));
	return (
		<Select
			label="Whose decisions"
			value={subject ?? ""}
			options={[{ value: "", label: "Everyone" }, ...figures]}
			placeholder={inspection ? plainText(inspection.name) : "Not on the field"}
			onChange={(id) => playback.select(id || undefined)}
		/>
	);
}
