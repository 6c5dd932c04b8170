import type { RecordView } from "../compiler/views.ts";
import { fieldWithEditor } from "./field-with-editor.ts";
import type { VisualEditor } from "./visual-editor.ts";

/** Each folder here whose `index.ts` exports an `editor`. */
const VISUAL_EDITORS = Object.values(
	import.meta.glob<VisualEditor>("./*/index.ts", { eager: true, import: "editor" }),
);

export const EDITOR_NAMES = VISUAL_EDITORS.map(({ name }) => name);

/** The visual editor that a record's schema asks for, and the part of the record that it edits. */
export function visualEditorOf(record: RecordView) {
	const field = fieldWithEditor(record.field, EDITOR_NAMES);
	const editor = VISUAL_EDITORS.find(({ name }) => name === field?.editor);
	return field && editor && { ...editor, field };
}
