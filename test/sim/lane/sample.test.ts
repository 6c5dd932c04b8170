import { expect, test } from "vitest";
import { distanceTo, segmentsAlong } from "../../../sim/lane/ground/area.ts";
import { LANE_RULES } from "../../../sim/lane/rule-ids.ts";
import { distance } from "../../../sim/shared/vector.ts";
import { plainText } from "../../../sim/shared/wording.ts";
import { CONTENT } from "../sample.ts";
import { expectSoundWordings } from "../wording.ts";
import { play, simulationOf } from "./play.ts";

test("the sample opens on the first wave", () => {
	expect(CONTENT.scenarios[0].id).toBe("first-wave");
});

test("its waves meet within five seconds, and fight near the middle of the lane", () => {
	const { first, states } = play("first-wave");
	const [{ waypoints, width }] = CONTENT.maps.find(({ id }) => id === "bend").lanes;
	const offCentre = ({ at }) => Math.min(...segmentsAlong(waypoints).map((s) => distanceTo(s, at)));
	expect(first("lane.first.wake").tick).toBeLessThan(100);
	expect(Math.max(...states[140].units.map(offCentre))).toBeLessThan(width / 3);
});

test("every rule fires in some sample scenario, and is explained in a sentence", () => {
	const fired = new Set();
	const sentences = new Map();
	for (const { id } of CONTENT.scenarios.filter(({ kind }) => kind === "lane")) {
		const simulation = simulationOf(id);
		const state = simulation.start(1);
		const trace = (decision) => {
			fired.add(decision.rule);
			const sentence = simulation.explain(decision);
			sentences.set(`${id} ${plainText(sentence)}`, sentence);
		};
		while (!simulation.isOver(state) && state.tick < 4000) simulation.step(state, undefined, trace);
	}
	expect(fired).toEqual(new Set(Object.keys(LANE_RULES)));
	const garbled = (sentence) => /lane\.\w|\d\.\d{3}/.test(sentence);
	expect([...sentences.keys()].filter(garbled)).toEqual([]);
	expectSoundWordings(CONTENT, [...sentences.values()]);
});

test.each([300, 600, 900, 1200])(
	"an acquisition range of %i moves someone by more than a body's width within 12 s",
	(acquisitionRange) => {
		const scenario = { seconds: 12 };
		const before = play("first-wave", { scenario });
		const after = play("first-wave", { scenario, "units/melee": { acquisitionRange } });
		const moves = after.states.at(-1).units.map((m) => distance(m.at, before.minion(m.id).at));
		expect(Math.max(...moves)).toBeGreaterThan(96);
	},
);
