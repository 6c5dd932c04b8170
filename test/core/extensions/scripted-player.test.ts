import { describe, expect, test } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { scriptedPlayer } from "../../../core/extensions/scripted-player.ts";
import { planRun } from "../../../core/runs/plan.ts";
import { run } from "../../../sim/index.ts";
import { countingGame, countingScript, lineWith } from "../../counting-game.ts";
import { sourcesOf } from "../projects.ts";

const planOf = (files) =>
	planRun(compile(sourcesOf(countingGame(files))), "three", { allowScripts: true });

function playerOf(script, files = {}) {
	const plan = planOf({ "code/count.ts": script, ...files }).value;
	const player = scriptedPlayer(plan, plan.scripts);
	return (seed = 1) => player((simulation) => run(simulation, seed, () => {}));
}

function expectBlamed(script, culprit, message, code = "script") {
	const line = lineWith(script, culprit);
	expect(line).toBeGreaterThan(0);
	expect(playerOf(script)().problems).toMatchObject([
		{ file: "code/count.ts", line, code, message: expect.stringContaining(message) },
	]);
}

test("a script imports muster/sim and its own files, in either language, even in a circle", () => {
	const top = `import { toTicks } from "muster/sim";\nimport half, { Size } from "./half.js";`;
	const metrics = "metrics: () => ({ ticks: toTicks(Size.Large, half()) })";
	const play = playerOf(countingScript({ metrics }, top), {
		"code/half.ts": `import { two } from "../two.mjs";
			export enum Size { Large = 10 }
			export const one: number = 1;
			export default () => one / two();`,
		"two.mjs": `import { one } from "./code/half"; export const two = () => one + one;`,
	});
	expect(play().value).toMatchObject({ ticks: 3, metrics: { ticks: 20 } });
});

describe("the content", () => {
	const prizes = { cup: {}, base: { $abstract: true }, medal: { $draft: true, worth: 1 } };
	const given = (files) => planOf({ "prizes.json": prizes, ...files }).value.content.prizes;

	test("has the project's own collections, as an export has them", () => {
		expect(given({})).toEqual([{ id: "cup", worth: 7 }]);
	});

	test("has a draft only if the scenario reaches it", () => {
		const draft = { id: "three", kind: "count", prize: "medal", $draft: true };
		expect(given({ "scenarios/three.json": draft }).map(({ id }) => id)).toEqual(["cup", "medal"]);
	});

	test("must be free of errors, even where no reference leads, other scenarios aside", () => {
		expect(planOf({ "prizes.json": { cup: { worth: "x" } } }).problems).toHaveLength(1);
		expect(planOf({ "count.json": "{" }).problems).toHaveLength(1);
		const others = { "scenarios/a.json": { id: "a", kind: "lane" }, "scenarios/b.json": "{" };
		expect(planOf(others).ok).toBe(true);
	});
});

test("no run leaves anything for the next", () => {
	const play = playerOf(countingScript({ metrics: "metrics: () => ({ n: ++n })" }, "let n = 0;"));
	expect([play(1).value.metrics, play(2).value.metrics]).toEqual([{ n: 1 }, { n: 1 }]);
});

test("a throw is traced to the imported file and line, past types, with the seed and tick", () => {
	const helper =
		"interface A {\r\n\tb: number;\r\n}\r\nexport function check(tick: number) {\r\n\t\tif (tick > 1) throw new Error('Too far.');\r\n}";
	const step = "step(state) { check(state.tick++); }";
	const play = playerOf(countingScript({ step }, 'import { check } from "./my (é) file.ts";'), {
		"code/my (é) file.ts": helper,
	});
	expect(play(9)).toMatchObject({
		message: "A script failed on seed 9, at tick 2.",
		problems: [{ file: "code/my (é) file.ts", line: 5, column: 3, message: "Too far." }],
	});
});

test.each([
	["\n\nconst a = ;", "const a", "Unexpected token"],
	["let a;\nfunction f() {\n}\nconst a = 1;\nf();", "const a", "already been declared"],
	["\nawait 1;", "await", "await"],
])("the syntax error in %j is located", (top, culprit, message) => {
	expectBlamed(countingScript({}, top), culprit, message, "syntax");
});

test.each([
	["\nnull.x;", "null.x", "TypeError: Cannot read"],
	['\nimport "node:fs";', "node:fs", "'node:fs' can't be imported"],
	['\nimport "../../other.ts";', "other.ts", "can't be imported"],
	['\nimport "../prizes.json";', "prizes", "can't be imported"],
	['import { steam } from "muster/sim";\nsteam();', "steam()", "'steam'. Did you mean 'stream'?"],
])("the mistake at load in %j is located", (top, culprit, message) => {
	expectBlamed(countingScript({}, top), culprit, message);
});

test.each([
	["export const a = 1;", "must be a function that takes the content and a scenario"],
	["export default () => {};", "must return a simulation, but returned undefined"],
	["export default async () => ({});", "returned a Promise"],
])("%s is no simulation", (script, message) => expectBlamed(script, "export", message));

test("a member that is left out is named, at the export", () => {
	expectBlamed(countingScript({ step: "" }), "export", "'step' must be a function");
	expectBlamed(countingScript({ bounds: "" }), "export", "'bounds' must be an object");
});

test.each([
	["tickSeconds: 0", "above 0, but is 0"],
	["maxTicks: Infinity", "whole number from 0 to"],
	["bounds: {}", "'bounds.min' must be an object, but is undefined"],
	["start: () => ({})", "'start().tick' must be 0"],
	["start: () => ({ tick: 0, seen: new Set() })", "must be plain data"],
	["start() { const s = { tick: 0 }; s.s = s; return s; }", "contains itself"],
	["step() {}", "must add 1 to the state's tick, but left it 0"],
	["step(state) { state.tick++; state.seen = new Map(); }", "must be plain data"],
	["step() { throw 'Out of luck'; }", "'step' led to this: Out of luck"],
	["step(state, _, trace) { trace({}); }", "A decision must be"],
	["step() { Math.random(); }", "Draw from a stream"],
	["step() { content.prizes[0].worth++; }", "read only property 'worth'"],
	["isOver: () => 0", "'isOver()' must be true or false, but is 0"],
	["metrics: () => [1]", "'metrics()' must be an object, but is a list"],
	["metrics: () => ({ a: 0 / 0 })", "'metrics().a' must be a finite number, but is NaN"],
])("%s is reported at its line", (member, message) => {
	const [name] = /^\w+/.exec(member);
	expectBlamed(countingScript({ [name]: member }), member, message);
});

test.each(["ZERO.x++", "delete BUILT_IN_MODULES.survive.escape"])(
	"%s can't spoil muster/sim for the next run",
	(change) => {
		const top = 'import { BUILT_IN_MODULES, ZERO } from "muster/sim";';
		const step = `step(state) { state.tick++; ${change}; }`;
		expectBlamed(countingScript({ step }, top), change, "TypeError");
	},
);

test("a kind of simulation is given every module, since it may field agents that it never names", () => {
	const files = {
		"code/count.ts": countingScript({
			metrics: "metrics: () => ({ answer: modules.target.picky() })",
		}).replace("scenario)", "scenario, modules)"),
		"picky.ts": "export default () => 42;",
	};
	const sources = sourcesOf(countingGame(files, { modules: { target: { picky: "picky.ts" } } }));
	const plan = planRun(compile(sources), "three", { allowScripts: true }).value;
	const played = scriptedPlayer(plan, plan.scripts)((simulation) => run(simulation, 1));
	expect(played).toMatchObject({ value: { metrics: { answer: 42 } } });
});
