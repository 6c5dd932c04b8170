import { toPointer } from "../../core/json/pointer.ts";
import { keyInWords } from "../../core/schema/words.ts";
import type { RecordView } from "../compiler/views.ts";
import { fieldsWithEditors } from "./field-with-editor.ts";
import type { AttachedEditor, VisualEditor } from "./visual-editor.ts";

/** Each folder here whose `index.ts` exports an `editor`. */
const VISUAL_EDITORS = Object.values(
	import.meta.glob<VisualEditor>("./*/index.ts", { eager: true, import: "editor" }),
);

export const EDITOR_NAMES = VISUAL_EDITORS.map(({ name }) => name);

/** The visual editors that a record's schema asks for, outermost first. */
export function visualEditorsOf(record: RecordView): AttachedEditor[] {
	return fieldsWithEditors(record.field, EDITOR_NAMES).flatMap((field) => {
		const editor = VISUAL_EDITORS.find(({ name }) => name === field.editor);
		if (!editor) return [];
		const title = field === record.field ? keyInWords(editor.name) : field.label;
		return { ...editor, field, pointer: toPointer(field.path), title };
	});
}

/** The one that speaks for the record: the first with a live result, or else the outermost. */
export function visualEditorOf(record: RecordView): AttachedEditor | undefined {
	const editors = visualEditorsOf(record);
	return editors.find(({ Result }) => Result) ?? editors[0];
}
