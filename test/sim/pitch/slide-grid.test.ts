import { describe, expect, test } from "vitest";
import { sampleWith } from "../sample.ts";
import { metresFromSquare, watch } from "./sample.ts";

/** For each time that a rule fired: the leader's last move, where that left it, and the grid's answer. */
function slides({ fired, blueAt }, rule) {
	return fired(rule).map(({ tick }) => {
		const leaderX = (at) => blueAt(at).players[blueAt(tick).leaderNumber - 1].x;
		return {
			leader: leaderX(tick) - leaderX(tick - 1),
			grid: blueAt(tick + 1).gridForward - blueAt(tick).gridForward,
			aheadOfMiddle: leaderX(tick) - blueAt(tick + 1).gridForward,
		};
	});
}

const total = (moves) => moves.reduce((sum, { grid }) => sum + grid, 0);

describe.each([
	{
		scenario: "grid-in-attack",
		way: 1,
		along: "attack.advance",
		hold: "attack.hold",
		out: "attack.retreat",
	},
	{
		scenario: "grid-in-defence",
		way: -1,
		along: "defend.retreat",
		hold: "defend.hold",
		out: "defend.advance",
	},
])("$scenario", ({ scenario, way, along, hold, out }) => {
	const run = watch(scenario);

	test(`${along}: the formation goes with its leader, by the same distance`, () => {
		const moves = slides(run, `pitch.${along}`);
		for (const { leader, grid } of moves) expect(grid).toBeCloseTo(leader, 9);
		expect(way * total(moves)).toBeGreaterThan(15);
	});

	test(`${hold}: the leader turns round but stays inside, and the formation stays`, () => {
		const moves = slides(run, `pitch.${hold}`);
		for (const { leader, grid, aheadOfMiddle } of moves) {
			expect(way * leader).toBeLessThan(0);
			expect(grid).toBe(0);
			expect(Math.abs(aheadOfMiddle)).toBeLessThanOrEqual(13.5);
		}
		expect(Math.max(...moves.map(({ aheadOfMiddle }) => -way * aheadOfMiddle))).toBeGreaterThan(13);
	});

	test(`${out}: the leader leaves by the edge, and drags that edge with it`, () => {
		const moves = slides(run, `pitch.${out}`);
		for (const { aheadOfMiddle } of moves) expect(aheadOfMiddle).toBeCloseTo(-way * 13.5, 9);
		expect(way * total(moves)).toBeLessThan(-10);
	});

	test("the team-mates end on their squares, wherever the grid has gone", () => {
		const blue = run.blueAt(-1);
		for (const { number, square } of blue.players.slice(1)) {
			expect(metresFromSquare(blue, number, square)).toBeLessThan(1);
		}
	});

	test("the grid stops at the goal line, and the leader runs on through it", () => {
		const { blueAt } = watch(scenario, { controls: { 0: { steerTo: { x: way * 99, y: 0 } } } });
		expect(blueAt(-1).gridForward).toBe(way * 16.5);
		expect(way * blueAt(-1).players[0].x).toBeGreaterThan(28);
	});

	test("the grid never jumps to a new leader who stands outside it", () => {
		const compilation = sampleWith({
			"footballers/bruiser.json": (it) => (it.topSpeed = 0.5),
			"formations/back-three.json": (it) => (it.places[1].square = "attack-left"),
		});
		const controls = {
			0: { steerTo: { x: way * 16, y: 0 } },
			100: { command: "pass-control", steerTo: { x: -way * 28, y: 0 } },
		};
		const moves = slides(watch(scenario, { compilation, controls }), `pitch.${out}`);
		expect(Math.abs(moves[0].aheadOfMiddle)).toBeGreaterThan(14);
		for (const { leader, grid } of moves)
			expect(Math.abs(grid)).toBeLessThan(Math.abs(leader) + 1e-9);
	});
});
