import { isRadius } from "../field-with-editor.ts";
import type { VisualEditor } from "../visual-editor.ts";
import { RangesEditor } from "./ranges-editor.tsx";

export const editor: VisualEditor = {
	name: "ranges",
	Editor: RangesEditor,
	shows: isRadius,
};
