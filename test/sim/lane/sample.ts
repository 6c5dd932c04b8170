import { join } from "node:path";
import { gameContent } from "../../../core/compile/game-content.ts";
import { openProject } from "../../../host/index.ts";

const opened = openProject(join(import.meta.dirname, "../../../content"));
if (!opened.ok) throw new Error(opened.message);

export const SAMPLE = gameContent(opened.value.compilation);
