import { expect, test } from "vitest";
import { figuresIn, recordMarks } from "../../../renderer/preview/run/marks.ts";
import { gap, watch } from "./sample.ts";

const marksAt = ({ simulation, states }, tick) =>
	recordMarks((pen) => simulation.draw(states[tick], pen));

test("after a goal, the picture gives the score, the restart and each side's formation", () => {
	const marks = marksAt(watch("going-behind"), 5);
	expect(marks.filter(({ kind }) => kind === "text").map(({ text }) => text)).toEqual([
		"Goal!",
		"Attacks in Front three",
		"Defends in Low block",
		"Rovers 0 – Wanderers 1 · kick-off",
	]);
	expect(figuresIn(marks).map(({ badge }) => badge)).toEqual([..."12345K12345K"]);
});

test("each force on a player is a line of its own, in that force's direction", () => {
	const run = watch("taking-a-corner");
	const player = run.at(70, "blue-3");
	const heading = ({ x, y }) => expect.closeTo(Math.atan2(y, x), 6);
	const drawn = marksAt(run, 70)
		.filter(({ kind, points }) => kind === "line" && gap(points[0], player) === 0)
		.map(({ points: [from, to] }) => Math.atan2(to.y - from.y, to.x - from.x));
	const { keeperPush, push, pull } = player.forces;
	expect(drawn).toEqual([keeperPush, push, pull].map(heading));
});
