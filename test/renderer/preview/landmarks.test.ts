import { expect, test } from "vitest";
import {
	countByColumn,
	landmarksNear,
	landmarksOf,
	milestoneBeside,
} from "../../../renderer/preview/time/landmarks.ts";

const steering = (atSeconds) => ({ atSeconds, steerTo: { x: 0, y: 0 } });
const landmarks = landmarksOf({
	milestones: [
		{ seconds: 0.1 + 0.2, label: "A died" },
		{ seconds: 10, label: "B died" },
		{ seconds: 11, label: "Turret fell", major: true },
	],
	parting: { seconds: 20, sentence: "C is somewhere else." },
	inputs: [steering(2), steering(2.5), steering(3), steering(6)],
	recorded: [{ atSeconds: 4, command: "threshold", value: 30 }],
});
const labelsOf = (all) => all.map((landmark) => landmark?.label);

test("marks are in order of time, with a stroke of steering as one", () => {
	expect(labelsOf(landmarks)).toEqual([
		"A died",
		"You steered",
		"The recording set “threshold” to 30",
		"You steered",
		"B died",
		"Turret fell",
		"The runs part. C is somewhere else.",
	]);
});

test("of the marks under the pointer, a major one comes before a nearer minor one", () => {
	expect(labelsOf(landmarksNear(landmarks, 10, 2))).toEqual(["Turret fell", "B died"]);
});

test("next and previous leave the moment they are at, and pass over inputs", () => {
	const beside = (...where) => milestoneBeside(landmarks, ...where)?.seconds;
	expect([beside(0.3, 1), beside(0.3, 1, true), beside(11, 1, true)]).toEqual([10, 11, 20]);
	expect([beside(11, -1), beside(0.3, -1), beside(20, 1)]).toEqual([10, undefined, undefined]);
});

test("marks that would overlap pile up", () => {
	expect([...countByColumn(landmarks, 10)]).toEqual([
		[0, 3],
		[1, 3],
		[2, 1],
	]);
});
