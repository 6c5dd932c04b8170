// A full match of each kind, and the hash that it must end on from seed 1 in every engine.
// A hash changes when a rule or the sample does: `muster sim ID --project content` gives the new one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gameContent } from "../../core/compile/game-content.ts";
import { openProject } from "../../host/open-project.ts";
import { SAMPLE } from "../write-files.ts";

export const PINNED_HASHES = {
	"lane-match": "b530dc84c644839c",
	"arena-match": "af412218cc8a18d0",
	"pitch-match": "df1034111cca8c21",
	"adventures-season": "5cbb595652237f4c",
};

export const CONTENT = gameContent(openProject(SAMPLE).value.compilation);

/** A script that needs nothing of its engine, and ends with the match's hash. */
export function matchScript(id: string): string {
	const core = readFileSync(join(import.meta.dirname, "../../dist/library/sim.global.js"), "utf8");
	return `${core};
		{
			const content = JSON.parse(${JSON.stringify(JSON.stringify(CONTENT))});
			const scenario = content.scenarios.find(({ id }) => id === ${JSON.stringify(id)});
			MusterSim.run(MusterSim.createSimulation(content, scenario), 1).hash;
		}`;
}
