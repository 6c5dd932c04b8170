// What only the preview asks of a script: its picture, its words and its commands.
import { expect, test } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { scriptedPlayer } from "../../../core/extensions/scripted-player.ts";
import { planRun } from "../../../core/runs/plan.ts";
import { recordMarks } from "../../../renderer/preview/run/marks.ts";
import { run } from "../../../sim/index.ts";
import { countingGame, countingScript, lineWith } from "../../counting-game.ts";
import { sourcesOf } from "../projects.ts";

const compilation = compile(sourcesOf(countingGame()));
const DECISION = { tick: 1, rule: "count.up", subject: "a", facts: {} };

function play(script, work) {
	const texts = new Map([["code/count.ts", script]]);
	const plan = planRun(compilation, "three", { allowScripts: true }, texts).value;
	return scriptedPlayer(plan, plan.scripts)(work);
}

/** All that a frame holds, at tick 1. It has to be able to leave a worker. */
function shown(simulation) {
	const state = simulation.start(5);
	simulation.step(state);
	return structuredClone({
		legend: simulation.legend,
		overlays: simulation.overlays,
		rules: simulation.rules,
		marks: recordMarks((pen) => simulation.draw(state, pen, { selected: "a" })),
		sentence: simulation.explain(DECISION),
		inspection: simulation.inspect?.(state, "a", [DECISION]),
		milestones: simulation.milestones?.(state),
		commands: simulation.commands?.(state, "a"),
	});
}

test("four members make a simulation, even in a class", () => {
	const script = `class Count {
		tickSeconds = 1; maxTicks = 2; #by = 1;
		start() { return { tick: 0 }; }
		step(state) { state.tick += this.#by; }
	}
	export default () => new Count();`;
	expect(play(script, (each) => run(each, 1)).value).toMatchObject({ ticks: 2, metrics: {} });
	expect(play(script, shown).value).toEqual({ legend: [], marks: [], sentence: "a: count.up" });
});

test("every optional member is passed on, with its arguments, and nothing else is", () => {
	const script = countingScript(
		{
			overlays: 'overlays: [{ id: "o", label: "O", mark: "dot", style: {}, shown: true, f() {} }]',
			rules: 'rules: { "count.up": "Counts" }',
			draw: 'draw(_, pen, { selected }) { pen.figure({ id: selected, name: 7, team: "blue", at: { x: 1, y: 2 }, radius: 1, health: -3, f() {} }); }',
			explain: 'explain: ({ tick }) => ["Won ", cite(tick, "prizes", "cup", "worth")]',
			inspect:
				'inspect: (_, id, [last]) => ({ name: id, summary: last.rule, sections: [{ title: "T", rows: [{ label: cite(1, "prizes", "cup"), verdict: "won" }] }] })',
			milestones: "milestones: ({ tick }) => [{ label: tick, major: true }]",
			commands:
				'commands: (_, id) => [{ id, label: "L", dial: { value: 1, min: 0, max: 2, step: 1 } }]',
		},
		'import { cite } from "muster/sim";',
	);
	const figure = { id: "a", name: "7", team: "blue", at: { x: 1, y: 2 }, radius: 1, health: 0 };
	const rows = [{ label: [{ text: "1", address: "prizes/cup" }], verdict: "won" }];
	expect(play(script, shown).value).toEqual({
		legend: [],
		overlays: [{ id: "o", label: "O", mark: "dot", style: {}, shown: true }],
		rules: { "count.up": "Counts" },
		marks: [{ kind: "figure", figure }],
		sentence: ["Won ", { text: "1", address: "prizes/cup#/worth" }],
		inspection: { name: "a", summary: "count.up", sections: [{ title: "T", rows }] },
		milestones: [{ label: "1", major: true }],
		commands: [{ id: "a", label: "L", dial: { value: 1, min: 0, max: 2, step: 1 } }],
	});
});

const DOT = "{ x: 0, y: 0 }";

test.each([
	["pen.circle({ x: 0 / 0, y: 0 }, 1, {})", "pen.circle: 'centre.x' must be a finite number"],
	[`pen.circle(${DOT}, -1, {})`, "'radius' must be at least 0, but is -1"],
	[`pen.circle(${DOT}, 1)`, "'style' must be an object, but is undefined"],
	[`pen.line([${DOT}, , ${DOT}], {})`, "pen.line: 'points[1]' must be an object"],
	[
		`pen.polygon([${DOT}], { fill: "red" })`,
		"'style.fill' must be one of 'blue', 'orange', 'ground'",
	],
	[`pen.text(${DOT}, {}, "text")`, "'text' must be text, but is an object"],
	[
		'pen.figure({ id: "a", name: "A", team: "green" })',
		"'figure.team' must be one of 'blue', 'orange', but",
	],
	[`for (;;) pen.circle(${DOT}, 1, {})`, "10000 marks at most"],
	[`for (;;) pen.line(Array(40000).fill(${DOT}), {})`, "100000 points at most"],
	["pen.line(Array(1e9), {})", "'points' must be 100000 long at most"],
])("%s is reported at its own line, with the tick", (mark, message) => {
	const script = countingScript({ draw: `draw(state, pen) {\n\n${mark};\n}` });
	expect(play(script, shown)).toMatchObject({
		message: "A script failed on seed 5, at tick 1.",
		problems: [{ line: lineWith(script, mark), message: expect.stringContaining(message) }],
	});
});

test.each([
	[`bounds: { min: ${DOT}, max: ${DOT} }`, "'bounds' must be an area"],
	["legend: [null]", "'legend[0]' must be an object, but is null"],
	['overlays: [{ id: "o" }]', "'overlays[0].shown' must be true or false"],
	["rules: { a: [] }", "'rules.a' must be text"],
	["explain() {}", "'explain()' must be text, but is undefined"],
	['explain: () => [{ text: "5" }]', "'explain()[0].address' must be text"],
	["inspect: 5", "'inspect' must be a function"],
	["inspect: async () => {}", "'inspect()' must be an object, but is a Promise"],
	[
		'inspect: () => ({ name: "", summary: "", sections: [{ title: "", rows: [{}] }] })',
		"'inspect().sections[0].rows[0].label' must be text",
	],
	["milestones: () => Array(1e6)", "'milestones()' must be 200 long at most"],
	["commands: () => null.x", "TypeError"],
	[
		'commands: () => [{ id: "a", label: "A", dial: { value: 0, min: 0, max: 1, step: 0 } }]',
		"'commands()[0].dial.step' must be a number above 0",
	],
])("%s is reported at its line", (member, message) => {
	const script = countingScript({ [/^\w+/.exec(member)[0]]: member });
	expect(play(script, shown).problems).toMatchObject([
		{ line: lineWith(script, member), message: expect.stringContaining(message) },
	]);
});
