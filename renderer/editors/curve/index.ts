import type { VisualEditor } from "../visual-editor.ts";
import { CurveEditor } from "./curve-editor.tsx";
import { CurveResult } from "./curve-result.tsx";

export const editor: VisualEditor = {
	name: "curve",
	Editor: CurveEditor,
	Result: CurveResult,
	resultTitle: "Values",
	resultNeedsWholeRecord: true,
};
