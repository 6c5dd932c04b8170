import type { VisualEditor } from "../visual-editor.ts";
import { LootEditor } from "./loot-editor.tsx";
import { LootResult } from "./loot-result.tsx";

export const editor: VisualEditor = {
	name: "loot",
	Editor: LootEditor,
	Result: LootResult,
	resultTitle: "Exact odds",
};
