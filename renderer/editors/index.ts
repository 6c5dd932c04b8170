import type { RecordView } from "../compiler/views.ts";
import { curveEditor } from "./curve/index.ts";
import { fieldWithEditor } from "./field-with-editor.ts";
import { formationEditor } from "./formation/index.ts";
import { lootEditor } from "./loot/index.ts";
import { rangesEditor } from "./ranges/index.ts";
import { tiersEditor } from "./tiers/index.ts";
import type { VisualEditor } from "./visual-editor.ts";

const VISUAL_EDITORS: readonly VisualEditor[] = [
	rangesEditor,
	curveEditor,
	tiersEditor,
	lootEditor,
	formationEditor,
];

export const EDITOR_NAMES = VISUAL_EDITORS.map(({ name }) => name);

/** The visual editor that a record's schema asks for, and the part of the record that it edits. */
export function visualEditorOf(record: RecordView) {
	const field = fieldWithEditor(record.field, EDITOR_NAMES);
	const editor = VISUAL_EDITORS.find(({ name }) => name === field?.editor);
	return field && editor && { ...editor, field };
}
