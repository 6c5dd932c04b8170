import { expect, test } from "vitest";
import { hashState } from "../../../sim/index.ts";
import { play } from "./play.ts";

const HUNTER = "blue-hunter-1";

function given(id: string, ...inputs) {
	return play(id, { scenario: { recording: { inputs } } });
}

test("a new threshold counts from the agent's next batch, and for that agent alone", () => {
	const run = play("second-thoughts");
	expect([30, 31].map((tick) => run.agent(HUNTER, tick).strategy)).toEqual(["attack", "survive"]);
	expect(run.first("arena.by-hand")).toMatchObject({ tick: 25, facts: { healthThreshold: 0.9 } });
	expect(run.all("arena.survive", "orange-brawler-1")).toEqual([]);
	expect(given("second-thoughts").agent(HUNTER, 31).strategy).toBe("attack");
});

test("an objective can be switched", () => {
	const run = given("preference-stack", { atSeconds: 0, command: `collect:${HUNTER}` });
	expect(run.first("arena.objective", HUNTER).facts.objective).toBe("collect");
	const commands = run.simulation.commands(run.states[1], HUNTER);
	expect(commands.filter(({ active }) => active)).toMatchObject([{ id: `collect:${HUNTER}` }]);
});

test("the dial shows the threshold in force, and says how to get one when nobody is picked", () => {
	const { simulation, states } = play("second-thoughts");
	const dialAt = (tick: number) => simulation.commands(states[tick], HUNTER)[0].dial.value;
	expect([dialAt(25), dialAt(26)]).toEqual([30, 90]);
	expect(simulation.commands(states[0])).toMatchObject([
		{ label: expect.stringContaining("Pick an agent"), unavailable: expect.any(String) },
	]);
});

test("a command that means nothing changes nothing", () => {
	const nonsense = [`threshold:${HUNTER}`, "attack:nobody", `dance:${HUNTER}`, "pick"];
	const inputs = nonsense.map((command, atSeconds) => ({ atSeconds, command }));
	const endOf = ({ states }) => hashState(states.at(-1));
	expect(endOf(given("preference-stack", ...inputs))).toBe(endOf(given("preference-stack")));
});
