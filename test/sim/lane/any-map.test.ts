import fc from "fast-check";
import { expect, test } from "vitest";
import { laneMapCanBePlayed } from "../../../core/rules/lane-map.ts";
import { laneScenarioCanBePlayed } from "../../../core/rules/lane-scenario.ts";
import { groundOf } from "../../../sim/lane/ground/ground.ts";
import { hasRoom } from "../../../sim/lane/ground/walls.ts";
import { createLaneSimulation } from "../../../sim/lane/simulation.ts";
import { hashState } from "../../../sim/shared/hash.ts";
import { distance } from "../../../sim/shared/vector.ts";
import { CONTENT } from "../sample.ts";
import { copyOf } from "./play.ts";

const within = (limit: number) => fc.integer({ min: -limit, max: limit });
const point = (limit: number) => fc.record({ x: within(limit), y: within(limit) });

/** Three to six corners in order round a centre, hollow or sharp as they come. */
const wall = fc
	.tuple(
		point(1000),
		within(180),
		fc.array(fc.integer({ min: 30, max: 400 }), { minLength: 3, maxLength: 6 }),
	)
	.map(([centre, degrees, spokes]) => ({
		corners: spokes.map((length, n) => {
			const angle = 2 * Math.PI * (degrees / 360 + n / spokes.length);
			return { x: centre.x + length * Math.cos(angle), y: centre.y + length * Math.sin(angle) };
		}),
	}));

const anyMap = fc.record({
	bends: fc.array(point(900), { maxLength: 3 }),
	walls: fc.array(wall, { minLength: 1, maxLength: 7, size: "max" }),
	turrets: fc.array(point(900), { maxLength: 3 }),
	collisionRadius: fc.integer({ min: 10, max: 70 }),
	speed: fc.integer({ min: 300, max: 900 }),
});

/** The sample, with two waves of `unit` that meet on the generated map. */
function contentFor({ bends, walls, turrets, collisionRadius, speed }, unit: string) {
	const record = (collection, id, changes) => ({
		...CONTENT[collection].find((r) => r.id === id),
		...changes,
	});
	const waypoints = [{ x: -1500, y: 0 }, ...bends, { x: 1500, y: 0 }];
	return {
		...CONTENT,
		units: [
			record("units", unit, { collisionRadius, speed }),
			record("units", "turret", { damage: 0 }),
		],
		waves: [record("waves", "one-wave", { squads: [{ unit, count: 4, everyWaves: 1 }] })],
		maps: [
			record("maps", "long", {
				lanes: [{ name: "Middle", width: 600, waypoints }],
				walls,
				structures: turrets.map((at) => ({ unit: "turret", team: "blue", at })),
			}),
		],
		scenarios: [record("scenarios", "mirror-off", { seconds: 60 })],
	};
}

/** Plays content that passes the rules, for as long as `goesOn`, and checks every step. */
function playChecked(content, seed: number, goesOn) {
	fc.pre(
		[laneMapCanBePlayed, laneScenarioCanBePlayed].every((rule) => rule.check(content).length === 0),
	);
	const { walls } = groundOf(content.maps[0], []);
	const simulation = createLaneSimulation(content, content.scenarios[0]);
	const state = simulation.start(seed);
	const misplaced = [];
	let midway = copyOf(state);
	while (!simulation.isOver(state) && (state.tick < 100 || goesOn(state))) {
		simulation.step(state);
		if (state.tick === 90) midway = copyOf(state);
		misplaced.push(...state.units.filter(({ at }) => !hasRoom(walls, at, 0)).map(({ id }) => id));
	}
	expect(misplaced).toEqual([]);

	const resumed = createLaneSimulation(content, content.scenarios[0]);
	while (midway.tick < state.tick) resumed.step(midway);
	expect(hashState(midway)).toBe(hashState(state));
	return state;
}

test("on any map that passes the check, marchers get past walls, turrets and each other to the lane's end", () => {
	const stragglers = ({ units }) =>
		units
			.filter(({ kind }) => kind === "courier")
			// Those who came first stand at the end, and the rest queue behind them.
			.filter(({ team, at }) => distance(at, { x: team === "blue" ? 1500 : -1500, y: 0 }) > 500);
	fc.assert(
		fc.property(anyMap, fc.nat(), (map, seed) => {
			const state = playChecked(
				contentFor(map, "courier"),
				seed,
				(now) => stragglers(now).length > 0,
			);
			expect(stragglers(state).map(({ id, at }) => ({ id, at }))).toEqual([]);
		}),
		{ numRuns: 40 },
	);
});

test("nor does a fight push anyone into a wall, off the map or to NaN", () => {
	fc.assert(
		fc.property(anyMap, fc.nat(), (map, seed) => {
			playChecked(contentFor(map, "melee"), seed, ({ tick }) => tick < 400);
		}),
		{ numRuns: 30 },
	);
});
