import { join } from "node:path";
import { compile } from "../../core/compile/compile.ts";
import { gameContent } from "../../core/compile/game-content.ts";
import { openProject } from "../../host/open-project.ts";

const opened = openProject(join(import.meta.dirname, "../../content"));
if (!opened.ok) throw new Error(opened.message);

export const SAMPLE = opened.value.compilation;

/** The sample project as the AI core takes it. */
export const CONTENT = frozen(gameContent(SAMPLE));

/** Test files share it, so none may change it for the next. */
function frozen(value) {
	if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
	return Object.freeze(value);
}

/** The sample project, with each named file's JSON changed in place by its function. */
export function sampleWith(edits) {
	const sources = new Map(SAMPLE.sources);
	for (const [file, edit] of Object.entries(edits)) {
		const value = JSON.parse(sources.get(file));
		edit(value);
		sources.set(file, JSON.stringify(value, null, 2));
	}
	return compile(sources, { previous: SAMPLE });
}
