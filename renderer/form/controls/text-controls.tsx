import type { Literal } from "../../../core/json/literal.ts";
import { parseLiteral } from "../../../core/json/parse.ts";
import { printJson } from "../../../core/json/print.ts";
import { type Result, refuse, succeed } from "../../../core/result.ts";
import { shownIn } from "../slot.ts";
import { type ControlProps, describing, placeholderFor, useSetter } from "./control-props.ts";
import { readNumber, textOf } from "./typed-text.ts";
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

export function IdControl(props: ControlProps) {
	function read(text: string): Result<Literal> {
		if (props.slot.field.kind === "number") return readNumber(text);
		return text === "" ? refuse("Type an id.") : succeed(text);
	}

	return (
		<WholeTextBox
			{...describing(props)}
			text={textOf(shownIn(props.slot))}
			read={read}
			onDone={useSetter(props)}
		/>
	);
}
