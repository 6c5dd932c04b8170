import type { Field } from "../../core/schema/field.ts";

/** The outermost field whose `x-editor` is one of `editors`. Lists are not searched: which item would it be? */
export function fieldWithEditor(root: Field, editors: readonly string[]): Field | undefined {
	const fields = [root];
	for (const field of fields) {
		if (field.editor !== undefined && editors.includes(field.editor)) return field;
		if (field.kind === "object") for (const inner of field.fields) fields.push(inner);
	}
	return undefined;
}
