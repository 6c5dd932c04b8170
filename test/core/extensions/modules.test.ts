import { expect, test } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { scriptedPlayer } from "../../../core/extensions/scripted-player.ts";
import { planRun } from "../../../core/runs/plan.ts";
import { run } from "../../../sim/index.ts";
import { sourcesOf, summary } from "../projects.ts";

const MODULES = { attack: { mine: "flow.ts" }, target: { picky: "target.js" } };

function duel({ modules = MODULES, named = { attack: "mine", target: "picky" }, files = {} } = {}) {
	const of = (kind) => ({ files: `${kind}.json`, recordSchema: `muster:${kind}` });
	const collections = { agents: of("agent"), arenas: of("arena"), scenarios: of("scenario") };
	const entrants = ["blue", "orange"].map((team) => ({ team, agent: "a" }));
	return sourcesOf({
		"muster.json": { format: 1, collections, modules },
		"agent.json": { id: "a", health: 9, speed: 1, visionRange: 50, modules: named },
		"arena.json": { id: "yard", width: 20, height: 20 },
		"scenario.json": { id: "duel", kind: "arena", arena: "yard", seconds: 1, entrants },
		"flow.ts": '\nexport default (view, { target }) => { target(); return { kind: "stay" }; };',
		"target.js": "\n\nexport default (view) => view.enemies[0];",
		...files,
	});
}

const planOf = (sources) => planRun(compile(sources), "duel", { allowScripts: true });

function play(files, watcher?) {
	const plan = planOf(duel({ files })).value;
	return scriptedPlayer(plan, plan.scripts, watcher)((simulation) => run(simulation, 1));
}

test("an unknown module is located, with the one that was meant, built in or not", () => {
	const named = { attack: "mien", survive: "escap", target: "mine" };
	expect(compile(duel({ named })).problems).toMatchObject([
		{ code: "missing-ref", pointer: "/modules/attack", fix: { value: "mine" } },
		{ message: "There is no survive module called 'escap'. Did you mean 'escape'?" },
		{ message: expect.stringContaining("'weakest' or 'picky', or add it") },
	]);
});

test("declaring a module mends what names it, in an incremental compile too", () => {
	const previous = compile(duel({ modules: {} }));
	expect(previous.problems).toHaveLength(2);
	expect(compile(duel(), { previous }).problems).toEqual([]);
});

test.each([
	[{ ...MODULES, survival: { x: "flow.ts" } }, "/survival"],
	[{ ...MODULES, survive: { escape: "flow.ts" } }, "/survive/escape"],
	[{ ...MODULES, survive: "flow.ts" }, "/survive"],
	[{ ...MODULES, attack: { mine: "lost.ts" } }, "/attack/mine"],
	[{ ...MODULES, attack: { mine: 1 } }, "/attack/mine"],
])("the modules %j are one problem", (modules, pointer) => {
	expect(summary(compile(duel({ modules })))).toEqual([
		`error project muster.json /modules${pointer}`,
	]);
});

test("a missing script stops only the scenarios that need it", () => {
	const modules = { ...MODULES, attack: { mine: "lost.ts" } };
	expect(planOf(duel({ modules })).problems).toMatchObject([{ pointer: "/modules/attack/mine" }]);
	expect(planOf(duel({ modules, named: {} })).value.scripts).toBeUndefined();
});

test.each([
	["flow.ts", "export default () => {\n\tnull.x;\n};", 2, "threw TypeError"],
	["flow.ts", "\n\nexport default (_, { target }) => (target(), 42);", 3, "attack module 'mine'"],
	["flow.ts", "\nexport default () => { throw 'no'; };", 2, "it threw no"],
	["flow.ts", "\nexport default {};", 2, "must be a function"],
	["target.js", "\nexport default () => 'him';", 2, "target module 'picky'"],
])("%s as %j is blamed at line %i", (file, script, line, message) => {
	expect(play({ [file]: script }).problems).toMatchObject([
		{ file, line, message: expect.stringContaining(message) },
	]);
});

test("once a module that it asked has answered, a flow is again the one that is watched", () => {
	const names = [];
	expect(play({}, ({ name }) => names.push(name)).ok).toBe(true);
	const asked = names.indexOf("The target module 'picky'");
	expect([names[asked - 1], names[asked + 1]]).toEqual(Array(2).fill("The attack module 'mine'"));
});
