import { succeed } from "../../../core/result.ts";
import { shownIn } from "../slot.ts";
import type { ControlProps } from "./control-props.ts";
import { textOf } from "./typed-text.ts";
import { useTyping } from "./use-typing.ts";

const HEX = /^#(?:([\da-f]{3})([\da-f])?|([\da-f]{6})([\da-f]{2})?)$/i;

/** A swatch beside the colour's text. Picking keeps any alpha that was written. */
export function ColourControl(props: ControlProps) {
	const { box, type } = useTyping(props, textOf(shownIn(props.slot)), succeed);
	const [, short, shortAlpha = "", long, alpha] = HEX.exec(box.value) ?? [];
	const colour = `#${long ?? short?.replace(/./g, "$&$&") ?? "000000"}`;
	return (
		<span className="colour-box">
			<input {...box} className="input" />
			<input
				type="color"
				aria-label={`Pick ${props.name}`}
				value={colour}
				onChange={({ target }) => type(target.value + (alpha ?? shortAlpha.repeat(2)))}
				onBlur={box.onBlur}
			/>
		</span>
	);
}
