import { parseLiteral } from "../../../core/json/parse.ts";
import { printJson } from "../../../core/json/print.ts";
import { succeed } from "../../../core/result.ts";
import { shownIn } from "../slot.ts";
import { type ControlProps, describing, placeholderFor, useSetter } from "./control-props.ts";
import { textOf } from "./typed-text.ts";
import { useTyping } from "./use-typing.ts";
import { WholeTextBox } from "./whole-text-box.tsx";

/** A text area, since an input would drop the line breaks of a text that has them. */
export function TextControl(props: ControlProps) {
	const { box } = useTyping(props, textOf(shownIn(props.slot)), succeed);
	return <textarea {...box} className="input text-box" rows={1} />;
}

/** For a place where the schema allows anything, or a value that is not of the schema's shape. */
export function JsonControl(props: ControlProps) {
	const shown = shownIn(props.slot);
	return (
		<WholeTextBox
			{...describing(props)}
			className="json-box"
			placeholder={placeholderFor(props.slot)}
			text={shown === undefined ? "" : printJson(shown)}
			read={parseLiteral}
			onDone={useSetter(props)}
		/>
	);
}
