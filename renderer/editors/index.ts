import { curveEditor } from "./curve/index.ts";
import { formationEditor } from "./formation/index.ts";
import { lootEditor } from "./loot/index.ts";
import { tiersEditor } from "./tiers/index.ts";
import type { VisualEditor } from "./visual-editor.ts";

export const VISUAL_EDITORS: readonly VisualEditor[] = [
	curveEditor,
	tiersEditor,
	lootEditor,
	formationEditor,
];
