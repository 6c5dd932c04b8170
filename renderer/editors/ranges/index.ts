import type { VisualEditor } from "../visual-editor.ts";
import { RangesEditor } from "./ranges-editor.tsx";

export const editor: VisualEditor = {
	name: "ranges",
	Editor: RangesEditor,
	shows: (inner) => inner.editor === "range",
};
