import { type Path, startsWith } from "../../core/json/pointer.ts";
import type { Field } from "../../core/schema/field.ts";
import { fieldAt } from "../form/field-at.ts";

/** As much of an attached editor as a worker can know, with no React. */
interface Attachment {
	readonly field: Field;
	readonly shows?: (inner: Field) => boolean;
}

/** Those whose `x-editor` is one of `editors`, outermost first. Lists are not searched: which item would it be? */
export function fieldsWithEditors(root: Field, editors: readonly string[]): Field[] {
	const fields = [root];
	for (const field of fields) {
		if (field.kind === "object") for (const inner of field.fields) fields.push(inner);
	}
	return fields.filter(({ editor }) => editor !== undefined && editors.includes(editor));
}

/** `current` if that shows the field at `path`, or none does. Otherwise the innermost that does. */
export function editorShowing<Editor extends Attachment>(
	editors: readonly Editor[],
	path: Path,
	current: Editor,
): Editor {
	const showing = editors.filter(({ field, shows }) => {
		if (!startsWith(path, field.path)) return false;
		const inner = fieldAt(field, path);
		return !shows || (inner !== undefined && shows(inner));
	});
	return showing.includes(current) ? current : (showing.at(-1) ?? current);
}
