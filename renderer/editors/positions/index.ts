import type { VisualEditor } from "../visual-editor.ts";
import { PositionsEditor } from "./positions-editor.tsx";

export const editor: VisualEditor = { name: "positions", Editor: PositionsEditor, tall: true };
