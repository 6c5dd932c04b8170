import { expect, test } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { gameContent } from "../../../core/compile/game-content.ts";
import { gatherSources } from "../../../core/project/gather.ts";
import { matcherOf } from "../../../core/project/globs.ts";
import { countingGame, countingScript } from "../../counting-game.ts";
import { sourcesOf, summary } from "../projects.ts";

function compiled(files?, settings?) {
	const disk = sourcesOf(countingGame(files, settings));
	const list = (globs) => [...disk.keys()].filter(matcherOf(globs));
	return compile(gatherSources({ list, read: (path) => disk.get(path) }));
}

const declaring = (count) => compiled({}, { simulations: { count } });

test("a kind's scenarios get its schema's defaults, and its script is neither parsed nor run", () => {
	const compilation = compiled({ "code/count.ts": "not even ((( code" });
	expect(compilation.problems).toEqual([]);
	expect(gameContent(compilation).scenarios).toEqual([{ id: "three", kind: "count", ticks: 3 }]);
});

test("they are validated, and their references followed, beside the built-in kinds", () => {
	const compilation = compiled({
		"scenarios/a.json": { id: "a", kind: "count", ticks: "many" },
		"scenarios/b.json": { id: "b", kind: "count", prize: "cap" },
		"scenarios/c.json": { id: "c", kind: "cuont" },
		"scenarios/d.json": { id: "d", kind: "lane" },
		"scenarios/e.json": { id: "e" },
	});
	expect(summary(compilation)).toEqual([
		"error schema scenarios/a.json /ticks",
		"error missing-ref scenarios/b.json /prize",
		"error schema scenarios/c.json /kind",
		"error schema scenarios/d.json",
		"error schema scenarios/e.json",
	]);
	expect(compilation.problems[2].message).toContain("Did you mean 'count'?");
});

test("a missing script is located, with the one beside it that was meant", () => {
	expect(declaring({ script: "code/count.js", schema: "count.json" }).problems).toMatchObject([
		{
			file: "muster.json",
			pointer: "/simulations/count/script",
			message: "There is no script at 'code/count.js'. Did you mean 'code/count.ts'?",
			fix: { kind: "set", value: "code/count.ts" },
		},
	]);
});

test.each([
	[{ script: "../count.ts", schema: "count.json" }, "/script"],
	[{ script: "count.json", schema: "count.json" }, "/script"],
	[{ script: "code/count.ts", schema: "lost.json" }, "/schema"],
	[{ script: "code/count.ts", schema: "muster:lane-scenario" }, "/schema"],
	[{ script: "code/count.ts" }, ""],
	["code/count.ts", ""],
])("the setting %j is one problem", (count, pointer) => {
	expect(summary(declaring(count))).toEqual([
		`error project muster.json /simulations/count${pointer}`,
	]);
});

test("a built-in kind can't be replaced", () => {
	const both = { script: "code/count.ts", schema: "count.json" };
	expect(summary(compiled({}, { simulations: { count: both, lane: both } }))).toEqual([
		"error project muster.json /simulations/lane",
	]);
});

test("a kind's broken schema leaves the other kinds checked", () => {
	const files = { "count.json": { type: "thing" }, "scenarios/d.json": { id: "d", kind: "lane" } };
	expect(summary(compiled(files))).toEqual([
		"error bad-schema count.json /type",
		"error schema scenarios/d.json",
	]);
});

test("the scripts are what is named and what that imports, and are never content", () => {
	const imports = `import "./a.js";\nimport { b } from '../scenarios/b';\nexport * from "./c";`;
	const compilation = compiled(
		{
			"code/count.ts": countingScript({}, imports),
			"code/a.ts": 'import "./count.ts"; import "../../outside.ts"; import "../prizes.json";',
			"scenarios/b.js": "",
			"code/c/index.ts": "",
			"code/unused.ts": "",
		},
		{ collections: { scenarios: { files: "scenarios/*", recordSchema: "muster:scenario" } } },
	);
	expect([...compilation.scripts.keys()]).toEqual([
		"code/count.ts",
		"code/a.ts",
		"scenarios/b.js",
		"code/c/index.ts",
	]);
	expect(compilation.sources.has("code/unused.ts")).toBe(false);
	expect(compilation.collections.get("scenarios").files).toEqual(["scenarios/three.json"]);
});
