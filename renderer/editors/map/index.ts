import type { VisualEditor } from "../visual-editor.ts";
import { MapEditor } from "./map-editor.tsx";

export const editor: VisualEditor = { name: "map", Editor: MapEditor, tall: true };
