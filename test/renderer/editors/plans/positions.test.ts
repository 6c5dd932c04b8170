import { expect, test } from "vitest";
import { describeValue, loadSchemas } from "../../../../core/schema/index.ts";
import { Source } from "../../../../renderer/canvas/plan/source.ts";
import { markedPlan } from "../../../../renderer/editors/positions/marked-plan.ts";
import { plannerFor } from "../../../../renderer/editors/positions/planner.ts";
import { figuresIn, recordMarks } from "../../../../renderer/preview/run/marks.ts";
import { createSimulation } from "../../../../sim/index.ts";
import { after, CONTENT, called, sourceOf } from "./sample.ts";

const SEED = 7;
const HERE = { x: 12, y: 5 };

function planOf(id: string, changes = {}, content = CONTENT) {
	const source = sourceOf("scenarios", id, changes);
	const plan = plannerFor({ kind: source.value.kind, id, content, savedContent: {}, seed: SEED })(
		source,
	);
	return { source, ...plan, pins: plan.pieces.flatMap(({ pins }) => pins) };
}

test("whoever the seed or a formation places is shown where the run starts them", () => {
	let checked = 0;
	for (const scenario of CONTENT.scenarios.filter(
		({ kind }) => kind === "arena" || kind === "pitch",
	)) {
		const simulation = createSimulation(CONTENT, scenario);
		const starts = figuresIn(recordMarks((pen) => simulation.draw(simulation.start(SEED), pen)));
		for (const { at, token, loose } of planOf(scenario.id).pins) {
			if (!loose || token.shape !== "figure") continue;
			expect(starts).toContainEqual(expect.objectContaining({ at, team: token.ink }));
			checked++;
		}
	}
	expect(checked).toBeGreaterThan(50);
});

test("agents with a project's own modules are still shown where the seed puts them", () => {
	const agents = CONTENT.agents.map((agent) => ({
		...agent,
		modules: { ...agent.modules, survive: "ours" },
	}));
	const places = (content) => planOf("arena-match", {}, content).pins.map(({ at }) => at);
	expect(places({ ...CONTENT, agents })).toEqual(places(CONTENT));
});

test("a dragged entrant gets a place, which can be taken away again", () => {
	const { source, pins } = planOf("arena-match");
	const { entrants } = after(source, pins[1].moveTo(HERE));
	expect(entrants[0].at).toEqual(HERE);
	const placed = planOf("arena-match", { entrants });
	expect(placed.pieces[0].pins).toMatchObject([{ at: HERE, token: { caption: "×2" } }]);
	expect(after(placed.source, placed.pieces[0].release)).toEqual(source.value);
});

test("a new entrant gets a name that its colour doesn't have yet", () => {
	const { source, tools } = planOf("arena-match", {
		entrants: [{ agent: "hunter", team: "blue" }],
	});
	const added = (label) => after(source, called(tools, label).add(HERE)).entrants[1];
	expect(added("Blue entrant")).toEqual({
		agent: "hunter",
		team: "blue",
		name: "hunter-2",
		at: HERE,
	});
	expect(added("Orange entrant")).toEqual({ agent: "hunter", team: "orange", at: HERE });
	expect(after(source, called(tools, "Shard").add(HERE)).shards).toEqual([HERE]);
});

test("orange's places are written as orange sees the pitch", () => {
	const { source, pins, tools } = planOf("pitch-match", { possession: "orange" });
	const spot = { forward: -12, right: -5 };
	expect(after(source, called(pins, "Orange 2").moveTo(HERE)).orange.positions).toEqual([
		{ player: 2, ...spot },
	]);
	expect(
		after(source, called(tools, "Stop for Orange leader's route").add(HERE)).orange.route,
	).toEqual([spot]);
	expect(after(source, called(pins, "Ball").moveTo(HERE)).ball).toEqual({
		kind: "rolling",
		...spot,
	});
});

test("a new stop is timed between its neighbours, or for when the walk before it ends", () => {
	const script = [
		{ atSeconds: 1, kind: "stand" },
		{
			atSeconds: 4,
			kind: "move",
			to: { x: 2 * CONTENT.units.find(({ id }) => id === "knight").speed, y: 0 },
		},
	];
	const champions = [{ unit: "knight", team: "blue", at: { x: 0, y: 0 }, script }];
	const { source, pieces } = planOf("taunt", { champions });
	const route = called(pieces, "Blue knight's script");
	const scriptWith = (index) => after(source, route.insert(index, HERE)).champions[0].script;
	expect(scriptWith(0)).toEqual([script[0], { atSeconds: 2.5, kind: "move", to: HERE }, script[1]]);
	expect(scriptWith(1)[2].atSeconds).toBe(6);
	expect(route.removal.ok).toBe(false);
});

test("a first champion is a unit that can be one", () => {
	const { source, tools } = planOf("first-wave");
	const [{ unit }] = after(source, called(tools, "Orange champion").add(HERE)).champions;
	expect(CONTENT.units.find(({ id }) => id === unit).role).toBe("champion");
});

test("a scenario that can't be played still shows what it places", () => {
	const blue = {
		team: "nobody",
		positions: [{ player: 1, forward: 3, right: 4 }, { player: "x" }, null],
	};
	const { pins, note } = planOf("pitch-match", { blue }, { ...CONTENT, teams: [] });
	expect(pins.map(({ label }) => label)).toEqual(["Blue 1"]);
	expect(note).toContain("once the scenario can be played");
});

test("a studio's schema needs only points", () => {
	const cell = { type: "integer", minimum: 0, maximum: 9 };
	const point = { type: "object", required: ["x", "y"], properties: { x: cell, y: cell } };
	const patrol = { type: "array", "x-editor": "route", items: point };
	const sentries = {
		type: "array",
		items: { required: ["post"], properties: { post: point, patrol } },
	};
	const schema = { properties: { exit: point, sentries } };
	const value = { sentries: [{ post: { x: 1, y: 1 }, patrol: [{ x: 4, y: 1 }] }] };
	const field = describeValue(loadSchemas(new Map([["s.json", schema]])).schema("s.json"), value);
	const source = Source.of(value, field);
	const { pieces, tools } = markedPlan(source, {});

	expect(called(pieces, "Sentry").fence.x).toMatchObject({ integer: true, maximum: 9 });
	expect(called(pieces, "Sentry's patrol")).toMatchObject({
		from: { x: 1, y: 1 },
		pins: [{ at: { x: 4, y: 1 } }],
	});
	const [exit] = called(pieces, "Exit").pins;
	expect(exit.loose).toContain("no place yet");
	expect(after(source, exit.moveTo({ x: 2, y: 3 })).exit).toEqual({ x: 2, y: 3 });
	expect(after(source, called(tools, "Sentry").add({ x: 7, y: 8 })).sentries[1]).toEqual({
		post: { x: 7, y: 8 },
	});
});
