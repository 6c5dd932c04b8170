import type { VisualEditor } from "../visual-editor.ts";
import { FormationEditor } from "./formation-editor.tsx";

export const editor: VisualEditor = { name: "formation", Editor: FormationEditor };
