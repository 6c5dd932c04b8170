import { Lock } from "lucide-react";
import { shownIn } from "../slot.ts";
import { summarise } from "../summary.ts";
import { type ControlProps, describing } from "./control-props.ts";

/** A read-only value, which can still be selected and copied. */
export function LockedControl(props: ControlProps) {
	const { field } = props.slot;
	const words = summarise(shownIn(props.slot), field);
	return (
		<span className="locked-box">
			<textarea
				{...describing(props)}
				readOnly
				className="input text-box"
				rows={1}
				value={field.unit && props.slot.value !== undefined ? `${words} ${field.unit}` : words}
			/>
			<Lock aria-hidden />
		</span>
	);
}
