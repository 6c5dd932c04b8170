import { expect, test } from "vitest";
import { figuresIn, recordMarks } from "../../../renderer/preview/run/marks.ts";
import { gap, watch } from "./sample.ts";

const marksAt = ({ simulation, states }, tick, focus) =>
	recordMarks((pen) => simulation.draw(states[tick], pen, focus));
const textsIn = (marks) => marks.filter(({ kind }) => kind === "text").map(({ text }) => text);
const arrowsFrom = (marks, point) =>
	marks.filter(({ style, points }) => style?.arrow && gap(points[0], point) === 0);

test("after a goal, the picture gives the score, the restart and each side's formation", () => {
	const marks = marksAt(watch("going-behind"), 5, { overlays: { grid: false } });
	expect(textsIn(marks)).toEqual([
		"Goal!",
		"Attacks in Front three",
		"Defends in Low block",
		"Rovers 0 – Wanderers 1",
		"kick-off",
	]);
	expect(figuresIn(marks).map(({ badge }) => badge)).toEqual([..."12345K12345K"]);
});

test("each square that is held says by whom, and follows a swap", () => {
	const run = watch("leader-changes-square");
	const [{ tick, facts }] = run.fired("pitch.square.swap");
	const tips = (at) => marksAt(run, at).map(({ style }) => style?.tip);
	const holds = (square) => `Blue ${facts.teamMate.at(-1)} holds ${square.replace("-", " ")}`;
	expect(tips(tick)).toContain(holds(facts.to));
	expect(tips(tick + 1)).toContain(holds(facts.from));
});

test("the picked player shows the sum and each force that is about to move it", () => {
	const run = watch("taking-a-corner");
	const { keeperPush, push, pull, sidestep } = run.at(31, "blue-3").forces;
	const forces = [keeperPush, push, sidestep, pull].filter(({ x, y }) => Math.hypot(x, y) > 21);
	const sum = [keeperPush, push, sidestep, pull].reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }));
	const marks = marksAt(run, 30, { selected: "blue-3" });
	const drawn = arrowsFrom(marks, run.at(30, "blue-3")).map(({ points: [from, to] }) =>
		Math.atan2(to.y - from.y, to.x - from.x),
	);
	expect(forces.length).toBeGreaterThan(1);
	expect(drawn).toEqual([sum, ...forces].map(({ x, y }) => expect.closeTo(Math.atan2(y, x), 6)));
	expect(arrowsFrom(marks, run.at(30, "blue-4"))).toEqual([]);
});

test("the overlay shows everyone's forces", () => {
	const run = watch("taking-a-corner");
	const withArrows = (focus) =>
		run.blueAt(5).players.filter((player) => arrowsFrom(marksAt(run, 5, focus), player).length > 0);
	expect(withArrows({})).toHaveLength(0);
	expect(withArrows({ overlays: { forces: true } })).toHaveLength(5);
});

test("a picked carrier points at the team-mate that it then passes to", () => {
	const run = watch("out-of-trouble");
	const [{ tick, subject, facts }] = run.fired("pitch.carrier.pass");
	const [arrow] = arrowsFrom(marksAt(run, tick, { selected: subject }), run.ballAt(tick));
	expect(gap(arrow.points[1], run.at(tick, facts.to))).toBeCloseTo(1.1);
});
