import { isEqual, type Json } from "../../../core/json/value.ts";
import type { Choice } from "../../../core/schema/field.ts";
import { OptionSearch } from "./option-search.tsx";
import { Picker, type PickerButtonProps } from "./picker.tsx";

interface ChoicePickerProps extends PickerButtonProps {
	/** Follows "Search". */
	readonly among: string;
	readonly choices: readonly Choice[];
	readonly value: Json | undefined;
	readonly placeholder: string;
	onPick(value: Json): void;
}

/** One of a schema's choices, found by its label or by its value. */
export function ChoicePicker({ among, choices, value, ...picker }: ChoicePickerProps) {
	const chosen = choices.find((choice) => isEqual(choice.value, value));
	return (
		<Picker
			{...picker}
			face={chosen?.label ?? (value === undefined || value === null ? undefined : keyFor(value))}
			search={(pick) => (
				<OptionSearch
					among={among}
					options={choices.map((choice) => ({
						key: keyFor(choice.value),
						value: choice.value,
						label: choice.label,
						detail: choice.description,
					}))}
					chosen={chosen && keyFor(chosen.value)}
					whenEmpty="There is nothing left to choose."
					onPick={pick}
				/>
			)}
		/>
	);
}

function keyFor(value: Json): string {
	return typeof value === "string" ? value : JSON.stringify(value);
}
