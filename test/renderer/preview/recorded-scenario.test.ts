import { expect, test } from "vitest";
import { recordedScenario } from "../../../renderer/preview/hands/recorded-scenario.ts";
import { inputAt } from "../../../renderer/preview/run/inputs.ts";
import { createSimulation, Playthrough, run } from "../../../sim/index.ts";
import { CONTENT } from "../../sim/matches.ts";

const SEED = 7;

/** Plays to the end, steering and commanding now and then. */
function playByHand(scenario, firstTick) {
	const simulation = createSimulation(CONTENT, scenario);
	const play = new Playthrough(simulation, SEED);
	const given = [];
	while (!play.isOver) {
		const { tick } = play.state;
		if (tick % 37 !== firstTick || given.length === 6) {
			play.step();
			continue;
		}
		const offered = simulation.commands(play.state, play.state.agents?.[0].id);
		const { id, dial } =
			offered.find((each) => each.dial) ?? offered[given.length % offered.length];
		const controls = {
			steerTo: { x: tick / 8, y: 20 },
			command: id,
			...(dial && { value: dial.max }),
		};
		given.push(inputAt(tick, simulation.tickSeconds, controls));
		play.step(controls);
	}
	const own = recordedScenario("By hand", scenario, SEED, given);
	return { own, saved: { ...scenario, recording: own.recording }, hash: play.result().hash };
}

const hashOf = (scenario) => run(createSimulation(CONTENT, scenario), SEED).hash;
const sample = (id) => CONTENT.scenarios.find((scenario) => scenario.id === id);

test.each(["steer-a-champion", "end-to-end", "adventures-by-hand"])(
	"%s, saved with its controls, ends as it did by hand",
	(id) => {
		const { saved, hash } = playByHand(sample(id), 3);
		expect(hashOf(saved)).toBe(hash);
		expect(hashOf(sample(id))).not.toBe(hash);
	},
);

test("controls given on top of a recording are saved with it, in order and without dust", () => {
	const first = playByHand(sample("end-to-end"), 3);
	const { own, saved, hash } = playByHand(first.saved, 11);
	expect(hashOf(saved)).toBe(hash);
	expect(own).toMatchObject({ $extends: "end-to-end", name: "By hand", recording: { seed: SEED } });
	const times = own.recording.inputs.map(({ atSeconds }) => atSeconds);
	expect(times).toHaveLength(12);
	expect(times.slice(0, 3)).toEqual([0.15, 0.55, 2]);
});
