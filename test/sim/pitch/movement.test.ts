import { describe, expect, test } from "vitest";
import { sampleWith } from "../sample.ts";
import { metresFromSquare, watch } from "./sample.ts";

describe("hold-position, in making-room", () => {
	/** Blue 2 and orange 5 want the same spot. */
	const gapAt = ({ states }, tick) => {
		const [blue, orange] = states[tick].sides;
		const [a, b] = [blue.players[1], orange.players[4]];
		return Math.hypot(a.x - b.x, a.y - b.y);
	};
	const run = watch("making-room");

	test("a player with nobody near settles in the middle of its square", () => {
		expect(metresFromSquare(run.blueAt(160), 3, "midfield-left")).toBeLessThan(0.01);
	});

	test("two who want one spot settle near it, pushed apart", () => {
		const { facts } = run
			.fired("pitch.hold-position")
			.findLast((it) => it.subject === "blue-2" && it.tick < 160);
		expect(facts.pushNewtons).toBeGreaterThan(100);
		expect(gapAt(run, 160)).toBeGreaterThan(1.5);
		expect(metresFromSquare(run.blueAt(160), 2, "defence-centre")).toBeLessThan(2);
	});

	test("with no push, they stand on each other", () => {
		const compilation = sampleWith({
			"footballers/bruiser.json": (it) => (it.push = 0),
			"footballers/all-rounder.json": (it) => (it.push = 0),
		});
		expect(gapAt(watch("making-room", { compilation }), 160)).toBeLessThan(0.01);
	});
});

test("a team-mate who meets the leader exactly head-on gets round it", () => {
	const compilation = sampleWith({ "pitches/park.json": (it) => (it.startScatter = 0) });
	const controls = { 0: { steerTo: { x: 0, y: 11 } } };
	const { blueAt } = watch("leader-changes-square", { compilation, controls });
	expect(metresFromSquare(blueAt(120), 4, "midfield-centre")).toBeLessThan(1);
});

describe("the leader", () => {
	const near = (player, x, y) => Math.hypot(player.x - x, player.y - y) <= 1.2;

	test("waits at each stop of its route for the time given", () => {
		const { states } = watch("grid-in-attack");
		const atFirstStop = states.filter(
			({ sides: [blue] }) => blue.routeStop === 0 && near(blue.players[0], 12, 0),
		);
		expect(atFirstStop).toHaveLength(40);
	});

	test("starts a repeating route again", () => {
		const stops = watch("end-to-end").states.map(({ sides }) => sides[0].routeStop);
		expect(stops.filter((stop, tick) => stop !== stops[tick - 1]).slice(0, 7)).toEqual([
			0, 1, 2, 3, 4, 0, 1,
		]);
	});

	test("leaves its route for good once it is steered", () => {
		const { blueAt } = watch("end-to-end", { controls: { 30: { steerTo: { x: 5, y: -15 } } } });
		expect(near(blueAt(-1).players[0], 5, -15)).toBe(true);
	});

	test("takes longer over the same run when it is heavier", () => {
		const ticksToFirstStop = (mass) => {
			const compilation = sampleWith({ "footballers/all-rounder.json": (it) => (it.mass = mass) });
			return watch("grid-in-attack", { compilation }).states.findIndex(
				({ sides }) => sides[0].players[0].x > 8,
			);
		};
		expect(ticksToFirstStop(280)).toBeGreaterThan(1.3 * ticksToFirstStop(70));
	});
});
