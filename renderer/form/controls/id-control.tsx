import type { Literal } from "../../../core/json/literal.ts";
import { type Result, refuse, succeed } from "../../../core/result.ts";
import { counted } from "../../../core/schema/words.ts";
import { isIdTaken } from "../../state/index.ts";
import { notify } from "../../state/notices.ts";
import { undo } from "../../state/undo.ts";
import { useForm } from "../form-context.ts";
import { shownIn } from "../slot.ts";
import { type ControlProps, describing, useSetter } from "./control-props.ts";
import { readNumber, textOf } from "./typed-text.ts";
import { WholeTextBox } from "./whole-text-box.tsx";

export function IdControl(props: ControlProps) {
	const { collection, id, idKeys, uses } = useForm().record;
	const set = useSetter(props);

	function read(text: string): Result<Literal> {
		if (text === "") return refuse("Type an id.");
		const typed = props.slot.field.kind === "number" ? readNumber(text) : succeed(text);
		const isTaken = typed.ok && idKeys.length === 1 && isIdTaken(collection, textOf(typed.value));
		return isTaken ? refuse(`There is already a record '${text}'.`) : typed;
	}

	function change(value: Literal) {
		set(value);
		if (uses.length === 0) return;
		notify({
			tone: "error",
			title: `'${id}' was used in ${counted(uses.length, "place")}`,
			detail: "References don't follow a new id. Problems lists any that now lead nowhere.",
			action: { label: "Undo", run: undo },
		});
	}

	return (
		<WholeTextBox
			{...describing(props)}
			text={textOf(shownIn(props.slot))}
			read={read}
			onDone={change}
		/>
	);
}
