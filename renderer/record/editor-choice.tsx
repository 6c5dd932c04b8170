// Which of a record's visual editors is on show.
import { useEffect, useEffectEvent } from "react";
import { create } from "zustand";
import type { RecordView } from "../compiler/views.ts";
import { Segmented } from "../controls/segmented.tsx";
import { Select } from "../controls/select.tsx";
import { editorShowing } from "../editors/field-with-editor.ts";
import { visualEditorsOf } from "../editors/index.ts";
import type { AttachedEditor } from "../editors/visual-editor.ts";
import { type Selection, useSelection } from "../state/index.ts";

interface EditorChoice {
	readonly editors: readonly AttachedEditor[];
	readonly chosen: AttachedEditor | undefined;
	choose(pointer: string): void;
}

/** Past this many letters in all, their names would crowd the bar. */
const LONGEST_SWITCH = 20;

/** By collection, so that going from one agent to the next keeps their attacks on show. */
const usePointers = create<ReadonlyMap<string, string>>(() => new Map());

/** The designer's choice, until a field is selected that only another editor shows. */
export function useEditorChoice(record: RecordView | undefined): EditorChoice {
	const selection = useSelection();
	const wanted = usePointers((pointers) => record && pointers.get(record.collection));
	const editors = record ? visualEditorsOf(record) : [];
	const chosen = editors.find(({ pointer }) => pointer === wanted) ?? editors[0];

	function choose(pointer: string) {
		if (!record || pointer === chosen?.pointer) return;
		usePointers.setState((pointers) => new Map(pointers).set(record.collection, pointer), true);
	}

	const follow = useEffectEvent(({ path, source }: Selection) => {
		if (path && chosen && source !== "visual") choose(editorShowing(editors, path, chosen).pointer);
	});
	useEffect(() => follow(selection), [selection]);

	return { editors, chosen, choose };
}

export function EditorSwitch({ editors, chosen, choose }: EditorChoice) {
	if (editors.length < 2) return null;
	const options = editors.map(({ pointer, title }) => ({ value: pointer, label: title }));
	const letters = editors.reduce((sum, { title }) => sum + title.length, 0);
	const Switch = letters > LONGEST_SWITCH ? Select : Segmented;
	return <Switch label="Editor" value={chosen?.pointer} options={options} onChange={choose} />;
}
