import { expect, test } from "vitest";
import { play } from "./play.ts";

const JESTER = "blue-jester-1";
const INTO_THE_RIVER = { 0: { steerTo: { x: 0, y: 400 } } };

function steered(controls, scenario = {}) {
	const played = play("steer-a-champion", { scenario: { seconds: 8, ...scenario } }, 1, controls);
	const commandsAt = (tick: number, selected?: string) =>
		Object.fromEntries(
			played.simulation.commands(played.states[tick], selected).map((each) => [each.id, each]),
		);
	return { ...played, commandsAt };
}

test("an ability says when nobody is in reach, and then how long it has to cool down", () => {
	const { commandsAt, first } = steered({ ...INTO_THE_RIVER, 100: { command: "taunt" } });
	expect(commandsAt(0).taunt).toMatchObject({
		group: "Abilities",
		unavailable: "No enemy within 450",
	});
	expect(commandsAt(100).taunt.unavailable).toBeUndefined();
	expect(first("lane.champion.cast").facts.victims).toContain("orange-melee-1");
	expect([101, 119, 120].map((tick) => commandsAt(tick).taunt.unavailable)).toEqual([
		"Ready in 20 s",
		"Ready in 20 s",
		"Ready in 19 s",
	]);
	expect(commandsAt(101).fear.unavailable).toBeUndefined();
});

test("with an enemy picked, Attack is aimed at that one", () => {
	const { commandsAt, minion } = steered({ 60: { command: "attack:orange-melee-3" } });
	expect(commandsAt(60, "orange-melee-3")["attack:orange-melee-3"].label).toBe(
		"Attack orange melee 3",
	);
	expect(commandsAt(60, "blue-melee-3").attack.label).toBe("Attack the nearest");
	expect(minion(JESTER, 61).target).toBe("orange-melee-3");
});

test("the order in force is marked", () => {
	const { commandsAt } = steered({ 5: { command: "play" } });
	const active = (tick) => Object.values(commandsAt(tick)).filter((each) => each.active);
	expect([active(5), active(6)]).toMatchObject([[{ id: "stand" }], [{ id: "play" }]]);
});

test("a dead champion can be asked nothing until it is back", () => {
	const at = { x: 900, y: 0 };
	const champions = [
		{ unit: "jester", team: "blue", at, healthShare: 0.01, steered: true, script: [] },
	];
	const { commandsAt, states } = steered({}, { champions });
	const { tick } = states.find(({ respawns }) => respawns.length > 0);
	const reasons = Object.values(commandsAt(tick)).map(({ unavailable }) => unavailable);
	expect(new Set(reasons)).toEqual(new Set(["Dead: back in 30 s"]));
});
