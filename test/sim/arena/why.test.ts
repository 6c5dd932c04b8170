import { describe, expect, test } from "vitest";
import { hashState } from "../../../sim/index.ts";
import { plainText } from "../../../sim/shared/wording.ts";
import { CONTENT } from "../sample.ts";
import { citationsIn, expectSoundWordings, wordingsIn } from "../wording.ts";
import { entrant, play } from "./play.ts";

const HUNTER = "blue-hunter-1";
const GATHERER = "blue-gatherer-1";

function inspectionAt({ simulation, states, decisions }, id: string, tick: number) {
	const recent = decisions.filter((each) => each.subject === id && each.tick < tick);
	return simulation.inspect(states[tick], id, recent.reverse());
}

/** The page as a designer reads it. */
function why(run, id: string, tick: number) {
	const inspection = inspectionAt(run, id, tick);
	const citations = wordingsIn(inspection).flatMap(citationsIn);
	return {
		summary: plainText(inspection.summary),
		citations: citations.map(({ text, address }) => `${text} ${address}`),
		rows: (title: string) =>
			inspection.sections
				.find((section) => plainText(section.title).startsWith(title))
				.rows.map(({ verdict = "", label, detail = "" }) =>
					`${verdict} ${plainText(label)}: ${plainText(detail)}`.trim(),
				),
	};
}

test("every agent of the sample can be asked why at any moment, which changes nothing", () => {
	const wordings = [];
	for (const { id, seconds } of CONTENT.scenarios.filter(({ kind }) => kind === "arena")) {
		const run = play(id, { scenario: { seconds: Math.min(seconds, 10) } });
		const before = hashState(run.states.at(-1));
		const stride = run.states[0].agents.length > 6 ? 33 : 3;
		for (const { tick, agents } of run.states.toReversed().filter((_, n) => n % stride === 0)) {
			for (const agent of agents) wordings.push(...wordingsIn(inspectionAt(run, agent.id, tick)));
		}
		wordings.push(...run.decisions.map(run.simulation.explain));
		wordings.push(...wordingsIn(inspectionAt(run, run.states[0].agents[0].id, 0)));
		expect(hashState(run.states.at(-1))).toBe(before);
		expect(run.simulation.inspect(run.states[0], "nobody", [])).toBeUndefined();
	}
	expectSoundWordings(CONTENT, wordings);
});

describe("an escape", () => {
	test("under the old module says whom it ignored, and leads to the skill that swapped it in", () => {
		const page = why(play("into-the-crowd"), GATHERER, 4);
		expect(page.summary).toBe(
			"fled orange chaser 1, heedless of 3 enemies. Its survive flow is escape-nearest, from the skill Tunnel vision.",
		);
		expect(page.rows("Strategy")).toEqual([
			"won Survive: health 20 is at or below its threshold of 48, which is 60% of 80",
			"untried Collect: its objective",
		]);
		expect(page.rows("Enemies")).toEqual([
			"won Orange chaser 1: 8 m, health 150: the nearest, so it flees this one",
			"refused Orange loiterer 1: 8.6 m, health 150: ignored, as it is not the nearest",
			"refused Orange lurker 1: 9 m, health 150: ignored, as it is not the nearest",
			"refused Orange lookout 1: 9.4 m, health 150: ignored, as it is not the nearest",
		]);
		expect(page.citations).toContain("escape-nearest skills/tunnel-vision#/modules/survive");
	});

	test("under the new one counts every enemy", () => {
		const page = why(play("away-from-the-crowd"), GATHERER, 4);
		expect(page.rows("Enemies").map((row) => row.split(" ")[0])).toEqual(Array(4).fill("won"));
		expect(page.citations).toContain("escape agents/gatherer#/modules/survive");
	});

	test("that has worked names the nearest enemy out of vision, and the flow that took over", () => {
		const page = why(play("calm"), HUNTER, 21);
		expect(page.rows("Enemies")).toEqual([
			"refused Orange dummy 1: the nearest, but 15 m away, beyond 12 m",
		]);
		expect(page.rows("Flows")).toEqual([
			"passed Survive: escape: saw no enemy within its vision of 12 m, so it may collect or explore",
			"untried Attack: chase",
			"won Collect: gather: headed for shard 1: the only shard within its vision of 12 m",
		]);
	});
});

describe("an attack", () => {
	const run = play("preference-stack");

	test("gives the target, the attack that won, why the others lost, and the batch", () => {
		const page = why(run, HUNTER, 7);
		expect(page.rows("Enemies")).toEqual([
			"won Orange near 1: 10 m, health 100: chosen by its target module nearest",
			"passed Orange far 1: 11 m, health 100: further than the target",
		]);
		expect(page.rows("Attack stack")).toEqual([
			"refused melee: at action 6 it has a range of 2 m, and needs 8 m",
			"won ranged: action 6, on orange near 1: 8 damage within 8 m",
		]);
		expect(page.rows("Batch")).toEqual([
			"Actions 1–5: Move to (14, 12) at 4 m/s: done",
			"Action 6: Attack orange near 1 with ranged: done",
			"won Actions 7–10: Move to (15.6, 12) at 4 m/s: 1 of 4 done",
		]);
	});

	test("that is cooling down says for how long", () => {
		expect(why(run, HUNTER, 21).rows("Attack stack")).toEqual([
			"won melee: action 3, on orange near 1: 12 damage within 2 m",
			"refused ranged: at action 1 it has 1.5 s left of its 3 s cooldown",
		]);
	});

	test("reads the same for as long as its batch lasts", () => {
		const steady = (tick: number) =>
			["Strategy", "Flows", "Enemies", "Attack stack"].map(why(run, HUNTER, tick).rows);
		expect(steady(20)).toEqual(steady(11));
	});

	test("on the weakest says that the nearer enemy has more health", () => {
		expect(why(play("bloodthirsty"), "blue-stalker-1", 1).rows("Enemies")).toEqual([
			"passed Orange healthy 1: 3.2 m, health 100: has more health than the target",
			"won Orange weak 1: 10.2 m, health 30: chosen by its target module weakest, from the skill Bloodthirsty",
		]);
	});

	test("that missed is marked in the batch, and a knock-out takes the rest", () => {
		expect(why(play("locked-in"), "blue-brawler-1", 8).rows("Batch")).toContain(
			"refused Action 7: Attack orange gatherer 1 with melee: missed",
		);
		const fight = play("double-knock-out");
		const page = why(fight, fight.states[0].agents[0].id, fight.states.length - 1);
		expect(page.rows("Batch").at(-1)).toMatch(/–10: lost to the knock-out$/);
	});
});

describe("a shard", () => {
	test("is chosen for being nearest, or refused while collecting cools down", () => {
		const run = play("gathering");
		expect(why(run, GATHERER, 1).rows("Shards")).toEqual([
			"won Shard 2: 6.3 m: to be collected, at a range of 2.5 m",
			"passed Shard 1: 10.3 m: another is nearer",
		]);
		expect(why(run, GATHERER, 21).rows("Shards")).toEqual([
			"refused Shard 1: 10.2 m: collecting is on its 2 s cooldown",
		]);
	});

	test("is refused where a wall keeps the agent from it", () => {
		const scenario = { shards: [{ x: 0, y: 12 }] };
		const run = play("gathering", { scenario, "agents/gatherer": { radius: 5, collectRange: 1 } });
		expect(why(run, GATHERER, 1).rows("Shards")[0]).toMatch(/^refused .* a wall keeps it/);
	});
});

test("a stat leads to the skills that changed it, with the working", () => {
	const entrants = [entrant("blue", "hunter", 9, 9, { skills: ["thick-skin", "glass-cannon"] })];
	const page = why(play("preference-stack", { scenario: { entrants } }), HUNTER, 1);
	expect(page.rows("Stats")[0]).toBe(
		"Health: 98 of 98 (100 +40 from Thick skin, ×0.7 from Glass cannon)",
	);
	expect(page.citations).toEqual(
		expect.arrayContaining([
			"100 agents/hunter#/health",
			"+40 skills/thick-skin#/changes/0/add",
			"98 skills/glass-cannon#/changes/1/multiply",
			"18 skills/glass-cannon#/changes/0/multiply",
			"12 agents/hunter#/attacks/0/damage",
		]),
	);
});

test("a threshold set by hand waits for the next batch, and then no longer leads to content", () => {
	const run = play("second-thoughts");
	expect(why(run, HUNTER, 26).rows("Strategy")[0]).toMatch(/30% of 100\. From its next batch: 90%/);
	const after = why(run, HUNTER, 31);
	expect(after.rows("Strategy")[0]).toMatch(/^won Survive: .* 90% \(set by hand\) of 100$/);
	expect(after.citations.filter((each) => each.includes("healthThreshold"))).toEqual([]);
});

test("a studio's modules are named, with their own words if they have any", () => {
	const sulk = (_, { report, target }) => {
		report?.("studio.sulk", { why: `glared at ${target().id}` });
		return { kind: "stay" };
	};
	const run = play("preference-stack", {
		"agents/hunter": {
			modules: { attack: "sulk", collect: "gather", survive: "escape", target: "any" },
		},
		modules: { attack: { sulk }, target: { any: ({ enemies }) => enemies[0] } },
	});
	const page = why(run, HUNTER, 1);
	expect(page.summary).toBe("glared at orange-far-1. Its attack flow is sulk.");
	expect(page.rows("Enemies")).toEqual([
		"passed Orange near 1: 10 m, health 100: passed over by its target module any",
		"won Orange far 1: 11 m, health 100: chosen by its target module any",
	]);
});
