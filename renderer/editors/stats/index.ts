import type { VisualEditor } from "../visual-editor.ts";
import { StatsEditor } from "./stats-editor.tsx";

export const editor: VisualEditor = { name: "stats", Editor: StatsEditor };
