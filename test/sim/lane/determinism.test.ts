import { expect, test } from "vitest";
import { hashState } from "../../../sim/shared/hash.ts";
import { run } from "../../../sim/shared/run.ts";
import { distance } from "../../../sim/shared/vector.ts";
import { play, simulationOf } from "./play.ts";

test("the first wave ends on its pinned hash", () => {
	expect(run(simulationOf("first-wave"), 1)).toMatchObject({
		ticks: 1193,
		hash: "5d73fecf039ed3bf",
	});
});

test("tracing changes nothing, nor does an earlier run, and another seed does", () => {
	const simulation = simulationOf("mirror-on");
	const plain = run(simulation, 7);
	expect(run(simulation, 8).hash).not.toBe(plain.hash);
	expect(run(simulation, 7, () => {})).toEqual(plain);
});

test.each([
	["structuredClone", structuredClone],
	["JSON", (state) => JSON.parse(JSON.stringify(state))],
])("a state copied through %s resumes identically in a new simulation", (_, copy) => {
	const { states } = play("first-wave");
	for (const tick of [0, 80, 400]) {
		const simulation = simulationOf("first-wave");
		const state = copy(states[tick]);
		while (!simulation.isOver(state)) simulation.step(state);
		expect(hashState(state)).toBe(hashState(states.at(-1)));
	}
});

test("deciding first gains nothing: a tick comes out the same with the teams' order swapped", () => {
	const { simulation, states } = play("first-wave");
	const byId = (state) => state.minions.toSorted((a, b) => a.id.localeCompare(b.id));
	const choices = (state) => byId(state).map(({ id, target, health }) => [id, target, health]);
	for (const [tick, after] of states.slice(1).entries()) {
		const swapped = structuredClone(states[tick]);
		swapped.minions.sort((a, b) => b.team.localeCompare(a.team));
		simulation.step(swapped);
		expect(choices(swapped)).toEqual(choices(after));
		const drifts = byId(swapped).map(({ at }, index) => distance(at, byId(after)[index].at));
		expect(Math.max(...drifts)).toBeLessThan(1e-6);
	}
});
