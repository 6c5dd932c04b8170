import { formationEditor } from "./formation/index.ts";
import type { VisualEditor } from "./visual-editor.ts";

export const VISUAL_EDITORS: readonly VisualEditor[] = [formationEditor];
