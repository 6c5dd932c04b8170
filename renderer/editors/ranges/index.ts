import type { VisualEditor } from "../visual-editor.ts";
import { RangesEditor } from "./ranges-editor.tsx";

export const rangesEditor: VisualEditor = { name: "ranges", Editor: RangesEditor };
