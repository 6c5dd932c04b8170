import { expect, test } from "vitest";
import { hashState, plainText } from "../../../sim/index.ts";
import { contentWith, HOUR, MINUTE, stoppedAt, watch } from "./sample.ts";

const BY_HAND = "adventures-by-hand";
const play = (commands) => watch(BY_HAND, { commands });

/** Why each command can't be given, after these have been, one a minute. */
function obstaclesAfter(commands, { selected = undefined, content = undefined } = {}) {
	const { simulation, state } = stoppedAt(BY_HAND, `00:${commands.length}`, { commands, content });
	const offered = simulation.commands(state, selected);
	return Object.fromEntries(offered.map(({ id, unavailable }) => [id, unavailable ?? "none"]));
}

test("nothing happens until the designer logs in", () => {
	expect(play(["embark", "claim", "embark:mole:work-the-seam"]).decisions).toEqual([]);
	expect(obstaclesAfter([])).toEqual({
		"log-in": "none",
		embark: "Log in first",
		hurry: "Log in first",
		claim: "Log in first",
		"log-out": "Not logged in",
	});
});

test("a designer logs in, embarks, hurries, claims and logs out", () => {
	const { at, metrics } = play({ 1: "log-in", 2: "embark", 3: "hurry", 4: "claim", 31: "log-out" });
	expect(at("00:02").trips).toMatchObject([{ minion: "wisp", endSeconds: 10 * HOUR + 2 * MINUTE }]);
	expect(at("00:03").trips[0].isOver).toBe(true);
	expect(at("00:04").minion("wisp").level).toBeGreaterThan(5);
	expect(metrics).toMatchObject({ storeWrites: 4, hoursLoggedIn: 0.5 });
});

test("a command that names a minion acts on that one's trip alone", () => {
	const sent = ["log-in", "embark:hound:work-the-seam", "embark:mole:pick-moonleaf", "embark"];
	const { at, state } = play({ ...sent, 4: "hurry:hound", 20: "claim:mole" });
	expect(at("00:20").trips).toMatchObject([
		{ minion: "hound", adventure: "work-the-seam", isOver: true },
		{ minion: "wisp", isOver: false },
	]);
	expect(state.tally).toMatchObject({ claims: 1, spent: 60 });
});

test("a command that can do nothing says why beforehand", () => {
	const content = contentWith({ "adventures/comb-the-marsh": { staminaCost: 21 } });
	const sent = ["log-in", "embark:mole:work-the-seam", "embark:wisp:carry-a-letter"];
	expect(obstaclesAfter(["log-in"]).claim).toBe("No minion is away");
	expect(obstaclesAfter(sent, { content, selected: "minion:hound" })).toMatchObject({
		"log-in": "Logged in already",
		"embark:hound:chart-the-peaks": "It is level 1, and needs to be 5",
		"embark:hound:comb-the-marsh": "It has 20 stamina, and needs 21",
		"embark:hound:pan-the-river": "none",
		"hurry:mole": "none",
		"hurry:wisp": "It is over already",
		"claim:mole": "It has 7 h 57 min to go",
		"claim:wisp": "none",
	});
});

test("with no minion picked, Embark has only the trips that can be made", () => {
	const obstacles = obstaclesAfter(["log-in"]);
	expect(obstacles["embark:hound:pan-the-river"]).toBe("none");
	expect(obstacles).not.toHaveProperty("embark:hound:chart-the-peaks");
	expect(obstacles["other-trips"]).toMatch(/^Pick a minion/);
});

test("picking a minion narrows Embark to its trips", () => {
	const ids = Object.keys(obstaclesAfter(["log-in"], { selected: "minion:hound" }));
	const named = ids.filter((id) => id.startsWith("embark:")).map((id) => id.split(":")[1]);
	expect(new Set(named)).toEqual(new Set(["hound"]));
});

test("a command changes the record or the session just when it is said to be available", () => {
	const commands = [
		"log-in",
		"embark",
		"embark:mole:carry-a-letter",
		"",
		"embark",
		"claim",
		"hurry",
	];
	for (const minute of commands.keys()) {
		const { simulation, state } = stoppedAt(BY_HAND, `00:${minute}`, { commands });
		for (const { id, unavailable } of simulation.commands(state)) {
			const after = structuredClone(state);
			simulation.step(after, { command: id });
			const [was, is] = [state, after].map((each) => hashState([each.record, each.session]));
			expect([minute, id, was === is]).toEqual([minute, id, unavailable !== undefined]);
		}
	}
});

test("one that is given all the same, as a replay may, is refused in the trace", () => {
	const commands = ["log-in", "claim", "hurry", "embark", "claim", "embark", "embark", "embark"];
	const { fired, simulation } = play(commands);
	const refusals = fired("refuse");
	const reasons = refusals.map(({ facts }) => facts.reason);
	expect(reasons).toEqual(["unknown-trip", "unknown-trip", "too-early", "minion-away"]);
	expect(plainText(simulation.explain(refusals[2]))).toBe(
		"The player can't claim trip 1: it has 9 h 59 min to go.",
	);
});
