import { describe, expect, test } from "vitest";
import { squareReached } from "../../../sim/pitch/grid.ts";
import { plainText } from "../../../sim/shared/wording.ts";
import { sampleWith } from "../sample.ts";
import { metresFromSquare, squaresOf, watch } from "./sample.ts";

describe("leader-changes-square", () => {
	const { fired, blueAt, simulation } = watch("leader-changes-square");

	test("square.stay: while the leader is in its square, nobody is reassigned", () => {
		for (const { tick } of fired("pitch.square.stay")) {
			expect(squaresOf(blueAt(tick + 1))).toEqual(squaresOf(blueAt(tick)));
		}
	});

	test("square.swap: the team-mate runs to the leader's old square, and the leader stays leader", () => {
		const [swap, ...others] = fired("pitch.square.swap");
		expect(others).toEqual([]);
		expect(squaresOf(blueAt(swap.tick + 1))).toEqual([
			"midfield-right",
			"defence-centre",
			"midfield-left",
			"midfield-centre",
			"attack-centre",
		]);
		expect(blueAt(swap.tick + 1).leaderNumber).toBe(1);
		expect(metresFromSquare(blueAt(swap.tick + 80), 4, "midfield-centre")).toBeLessThan(1);
		expect(plainText(simulation.explain(swap))).toBe(
			"Blue 1 enters midfield right, so Blue 4 leaves it for midfield centre.",
		);
	});

	test("the swap waits until the leader is the margin past the edge", () => {
		const [{ tick }] = fired("pitch.square.swap");
		expect(blueAt(tick - 1).players[0].y).toBeLessThan(40 / 6 + 1.5);
		expect(blueAt(tick).players[0].y).toBeGreaterThanOrEqual(40 / 6 + 1.5);
	});

	test("square.column: one of the column that the leader enters runs to its old square", () => {
		const [{ tick }] = fired("pitch.square.column");
		expect(squaresOf(blueAt(tick + 1)).slice(0, 2)).toEqual(["defence-right", "midfield-right"]);
		expect(metresFromSquare(blueAt(-1), 2, "midfield-right")).toBeLessThan(1);
	});

	test("square.free: the leader takes an empty square of its own column, and nobody else moves", () => {
		const [{ tick }] = fired("pitch.square.free");
		const [, ...teamMates] = squaresOf(blueAt(tick));
		expect(squaresOf(blueAt(tick + 1))).toEqual(["defence-centre", ...teamMates]);
	});
});

/** The squares, after the leader has dropped back from the middle with the others standing so. */
function afterDroppingBack(squares, { startScatter = 1, x = -9 } = {}) {
	const compilation = sampleWith({
		"pitches/park.json": (pitch) => (pitch.startScatter = startScatter),
		"formations/diamond.json": (it) => (it.places = squares.map((square) => ({ square }))),
	});
	const controls = {
		0: { steerTo: { x, y: { left: -13, centre: 0, right: 13 }[squares[0].split("-")[1]] } },
	};
	return squaresOf(watch("leader-changes-square", { compilation, controls }).blueAt(-1));
}

test("the nearest of the column covers, whatever its number", () => {
	expect(
		afterDroppingBack([
			"midfield-right",
			"defence-left",
			"defence-centre",
			"attack-left",
			"attack-right",
		]),
	).toEqual(["defence-right", "defence-left", "midfield-right", "attack-left", "attack-right"]);
});

test("of two as near, the lower number covers", () => {
	const squares = [
		"midfield-centre",
		"attack-left",
		"defence-right",
		"defence-left",
		"attack-right",
	];
	expect(afterDroppingBack(squares, { startScatter: 0 }).slice(2, 4)).toEqual([
		"midfield-centre",
		"defence-left",
	]);
});

test("nobody covers when the leader enters an empty column, or moves within its own", () => {
	const others = ["midfield-left", "attack-left", "attack-centre", "attack-right"];
	expect(afterDroppingBack(["midfield-centre", ...others])).toEqual(["defence-centre", ...others]);

	const compilation = sampleWith({
		"formations/diamond.json": (it) => (it.places[3].square = "attack-right"),
	});
	const { blueAt, fired } = watch("leader-changes-square", { compilation });
	const [{ tick, facts }] = fired("pitch.square.free");
	expect(facts).toEqual({ from: "midfield-centre", to: "midfield-right" });
	expect(blueAt(tick + 1).players[2].square).toBe("midfield-left");
});

describe("the square that a leader counts as in", () => {
	const pitch = { length: 60, width: 30, gridShare: 0.5, squareMargin: 1.5 };
	const reached = (forward, right) =>
		squareReached(pitch, 0, "midfield-centre", { forward, right });

	test("changes exactly at the margin", () => {
		expect([reached(6.49, 0), reached(6.5, 0)]).toEqual(["midfield-centre", "attack-centre"]);
		expect([reached(0, -6.49), reached(0, -6.5)]).toEqual(["midfield-centre", "midfield-left"]);
	});

	test("keeps its row while only its column is past the margin", () => {
		expect(reached(-8, 6)).toBe("defence-centre");
	});

	test("is the nearest one, outside the grid", () => {
		expect([reached(29, 15), reached(-29, -15)]).toEqual(["attack-right", "defence-left"]);
	});
});
