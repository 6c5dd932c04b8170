import type { VisualEditor } from "../visual-editor.ts";
import { TiersEditor } from "./tiers-editor.tsx";
import { TiersResult } from "./tiers-result.tsx";

export const editor: VisualEditor = {
	name: "tiers",
	Editor: TiersEditor,
	Result: TiersResult,
	resultTitle: "Exact odds",
};
