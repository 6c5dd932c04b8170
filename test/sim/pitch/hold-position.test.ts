import { expect, test } from "vitest";
import { roversWith, squaresOf, watch, watchEdited } from "./sample.ts";

test("with a ball, a player leans toward it, but not out of its square", () => {
	const wing = (lean) =>
		watchEdited("tackling", (it) => (it.orange = undefined), {
			edits: roversWith("offTheBall", { lean }),
		}).at(-1, "blue-3").y;
	expect(wing(0.25)).toBeCloseTo(-10, 1);
	expect(wing(1)).toBeCloseTo(-40 / 6, 1);
});

test("a defender goes goal side of an opponent in its square, and ignores one outside it", () => {
	// At 0, orange's defence column is level with blue's attack column. At −9, it is behind it.
	const back = (gridForward) => {
		const { states, fired } = watchEdited(
			"tackling",
			(it) => {
				const route = [{ forward: gridForward, right: 0, waitSeconds: 8 }];
				it.blue.team = "wanderers";
				it.orange = { team: "rovers", gridForward, route };
			},
			{
				edits: {
					...roversWith("offTheBall", { lean: 0, marking: 1, goalSide: 2 }),
					"pitches/park.json": (it) => (it.startScatter = 0),
					"footballers/all-rounder.json": (it) => Object.assign(it, { push: 0, tackling: 0 }),
					"footballers/sprinter.json": (it) => (it.push = 0),
					"footballers/bruiser.json": (it) => Object.assign(it, { push: 0, tackling: 0 }),
				},
			},
		);
		const [blue, orange] = states.at(-1).sides;
		const { facts } = fired("pitch.hold-position").findLast((it) => it.subject === "orange-4");
		return { defender: orange.players[3], forward: blue.players[2], marking: facts.marking };
	};
	const { defender, forward, marking } = back(0);
	expect(marking).toBe("blue-3");
	expect(Math.hypot(defender.x - forward.x, defender.y - forward.y)).toBeCloseTo(2, 1);
	expect(defender.x).toBeGreaterThan(forward.x + 1.5);
	expect(back(-9)).toMatchObject({ marking: null, defender: { x: expect.closeTo(18, 1) } });
});

test("a new leader starts from the formation as drawn, whatever the last one did to it", () => {
	const controls = { 100: { command: "pass-control" } };
	const { blueAt } = watch("leader-changes-square", { controls });
	expect(squaresOf(blueAt(100))).not.toEqual(squaresOf(blueAt(0)));
	expect(squaresOf(blueAt(101))).toEqual(squaresOf(blueAt(0)));
});
