import { expect, test } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { hasScenarios, scenariosOf } from "../../../renderer/compiler/naming.ts";

function projectWith(recordSchema: string) {
	const collections = { scenarios: { files: "levels/*.json", recordSchema } };
	const files = {
		"muster.json": { format: 1, name: "Game", collections },
		"own.json": { type: "object" },
		"wrapped.json": { $ref: "muster:scenario" },
		"levels/a.json": { id: "a" },
	};
	return compile(new Map(Object.entries(files).map(([file, it]) => [file, JSON.stringify(it)])));
}

test.each([
	["muster:scenario", true],
	["muster:lane-scenario", true],
	["wrapped.json", true],
	["own.json", false],
])("scenarios under %s are offered to the preview: %s", (schema, isOffered) => {
	const project = projectWith(schema);
	expect([hasScenarios(project), scenariosOf(project).length]).toEqual([isOffered, +isOffered]);
});
