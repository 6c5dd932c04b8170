import { describe, expect, test } from "vitest";
import { hashState } from "../../../sim/shared/hash.ts";
import { sampleWith } from "../sample.ts";
import { metresFromSquare, squaresOf, watch } from "./sample.ts";

const FRONT_THREE = [
	"midfield-centre",
	"defence-centre",
	"attack-left",
	"attack-right",
	"attack-centre",
];
const BACK_THREE = [
	"midfield-centre",
	"defence-centre",
	"defence-left",
	"defence-right",
	"attack-centre",
];

const withoutEvents = sampleWith({
	"scenarios/pitch/orders-from-the-bench.json": (scenario) => (scenario.events = []),
});
const commanded = (controls) =>
	watch("orders-from-the-bench", { compilation: withoutEvents, controls });

describe("orders-from-the-bench", () => {
	const { fired, blueAt, states } = watch("orders-from-the-bench");

	test("formation.switch: the wings run up to make a front three", () => {
		expect(fired("pitch.formation.switch").map(({ tick }) => tick)).toEqual([20]);
		expect(squaresOf(blueAt(21))).toEqual(FRONT_THREE);
		expect(metresFromSquare(blueAt(20), 3, "attack-left")).toBeGreaterThan(7);
		expect(metresFromSquare(blueAt(120), 3, "attack-left")).toBeLessThan(0.1);
	});

	test("leader.change: the new leader leads, and the old one holds its position", () => {
		expect(fired("pitch.leader.change")).toEqual([
			{
				tick: 120,
				rule: "pitch.leader.change",
				subject: "blue-5",
				facts: { previous: "blue-1", why: "told" },
			},
		]);
		const holding = (id) => fired("pitch.hold-position").filter(({ subject }) => subject === id);
		expect([holding("blue-5").at(-1).tick, holding("blue-1")[0].tick]).toEqual([119, 120]);
		expect(metresFromSquare(blueAt(-1), 1, "midfield-centre")).toBeLessThan(0.1);
	});

	test("phase: losing the ball sends the team into its defence formation", () => {
		const [{ tick, facts }] = fired("pitch.phase");
		expect(facts).toEqual({ phase: "defence", formation: "back-three" });
		expect(squaresOf(blueAt(tick + 1))).toEqual(BACK_THREE);
		expect(metresFromSquare(blueAt(-1), 4, "defence-right")).toBeLessThan(0.1);
	});

	test("none of the three moves the grid", () => {
		for (const { sides } of states) expect(sides[0].gridForward).toBeCloseTo(0, 2);
	});
});

test("a turnover changes both sides' formations", () => {
	const { fired } = watch("making-room");
	expect(fired("pitch.phase").map(({ subject, facts }) => [subject, facts.formation])).toEqual([
		["blue", "back-three"],
		["orange", "diamond"],
	]);
});

describe("commands", () => {
	const offered = ({ simulation, states }, tick, selected) =>
		simulation.commands(states[tick], selected);

	test("each phase's formations share a menu, which marks the one in force", () => {
		const run = commanded({ 5: { command: "switch-defence:box" } });
		const line = ({ group, label, active }) =>
			[group, label, active && "✓"].filter(Boolean).join(" ");
		expect(offered(run, 6).map(line)).toEqual([
			"Pass control",
			"Turnover",
			"Attack Diamond ✓",
			"Attack Front three",
			"Attack Wide forwards",
			"Attack All out",
			"Defence Back three",
			"Defence Box ✓",
			"Defence Low block",
			"Defence High press",
		]);
	});

	test("a menu changes its own phase alone, though the formation serves both", () => {
		const compilation = sampleWith({
			"teams/rovers.json": (team) => (team.attackFormations[2] = "box"),
		});
		const controls = { 5: { command: "switch-attack:box" } };
		const { blueAt } = watch("making-room", { compilation, controls });
		expect(blueAt(6).formations).toEqual({ attack: "box", defence: "back-three" });
	});

	test("control can go straight to the picked player, and to nobody who isn't there", () => {
		const [{ id, label }] = offered(commanded({}), 0, "blue-4");
		expect(label).toBe("Lead with Blue 4");
		expect(commanded({ 0: { command: id } }).blueAt(1).leaderNumber).toBe(4);
		expect(commanded({ 0: { command: "pass-control:9" } }).blueAt(1).leaderNumber).toBe(1);
	});

	test("a kick is on offer only while blue carries the ball", () => {
		const run = watch("out-of-trouble");
		const [{ tick }] = run.fired("pitch.carrier.pass");
		expect(offered(run, tick)[0]).toEqual({ id: "pass", label: "Pass" });
		expect(offered(run, tick + 1)[0].unavailable).toBe("No blue player is carrying the ball.");
	});

	test("they do just what the events do", () => {
		const compilation = sampleWith({
			"scenarios/pitch/orders-from-the-bench.json": (scenario) => (scenario.events[1].player = 2),
		});
		const byHand = commanded({
			20: { command: "switch-formation:front-three" },
			120: { command: "pass-control" },
			160: { command: "turnover" },
		});
		expect(byHand.states).toEqual(watch("orders-from-the-bench", { compilation }).states);
	});

	test("control passes from the last player back to the first", () => {
		const controls = [0, 1, 2, 3, 4].map(() => ({ command: "pass-control" }));
		expect(
			commanded(controls)
				.fired("pitch.leader.change")
				.map(({ subject }) => subject),
		).toEqual(["blue-2", "blue-3", "blue-4", "blue-5", "blue-1"]);
	});

	test("a formation for the other phase waits for the turnover", () => {
		const { blueAt } = commanded({
			5: { command: "switch-formation:box" },
			10: { command: "turnover" },
		});
		expect(squaresOf(blueAt(10))).toEqual(squaresOf(blueAt(0)));
		expect(blueAt(11).players[1].square).toBe("defence-left");
	});

	test("an unknown one, or a switch to the formation in play, changes nothing", () => {
		const idle = commanded({ 5: { command: "dance" }, 6: { command: "switch-formation:diamond" } });
		expect(hashState(idle.states)).toBe(hashState(commanded({}).states));
	});
});
