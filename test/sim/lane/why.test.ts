import { describe, expect, test } from "vitest";
import { hashState } from "../../../sim/shared/hash.ts";
import { plainText } from "../../../sim/shared/wording.ts";
import { CONTENT } from "../sample.ts";
import { citationsIn, expectSoundWordings, valueCited, wordingsIn } from "../wording.ts";
import { behaviourWith, champion, placed, play, simulationOf } from "./play.ts";

const BLUE = "blue-melee-1";

/** What Why shows of one unit at one tick of a played scenario. */
function inspected({ simulation, states, decisions }, id: string, tick: number) {
	const recent = decisions.filter((d) => d.subject === id && d.tick < tick).toReversed();
	const inspection = simulation.inspect(states[tick], id, recent);
	const rowsOf = (title: string) =>
		inspection.sections.find((each) => plainText(each.title).startsWith(title)).rows;
	return {
		summary: plainText(inspection.summary),
		titles: inspection.sections.map(({ title }) => plainText(title)),
		lines: (title: string) =>
			rowsOf(title).map(({ verdict, label, detail = "" }) =>
				[verdict, plainText(label), plainText(detail)].filter(Boolean).join(" | "),
			),
		links: (title: string, label: string) =>
			citationsIn(rowsOf(title).find((row) => plainText(row.label) === label).detail).map(
				({ address }) => address,
			),
	};
}

/** Just after the unit first reported this rule. */
function whyAfter(played, rule: string, id = BLUE) {
	return inspected(played, id, played.first(rule, id).tick + 1);
}

describe("the priority list", () => {
	test("it has the entry that won, and why each before it did not apply", () => {
		const why = whyAfter(play("champion-in-river"), "lane.region.no-acquire");
		expect(why.summary).toBe(
			"is walking toward waypoint 2. It ignored orange knight 1, who stands in the river.",
		);
		expect(why.lines("Priority list")).toEqual([
			"refused | Obey control | no taunt, fear or flee on it",
			"refused | Give up a chase | no chase has gone 4 s without an attack",
			"refused | Keep the target | it had none",
			"refused | Take a new target | ignored orange knight 1, who stands in the river",
			"refused | Turn at a waypoint | not yet within 200 of it",
			"won | Walk the lane | walked toward waypoint 2",
		]);
	});

	test("it is in the content's order, and what follows the winner is untried", () => {
		const edits = { "behaviours/lane-minion": { priorities: ["give-up", "walk", "acquire"] } };
		expect(whyAfter(play("easiest-path", edits), "lane.walk").lines("Priority list")).toEqual([
			"refused | Give up a chase | no chase has gone 4 s without an attack",
			"won | Walk the lane | walked toward waypoint 2",
			"untried | Take a new target",
		]);
	});

	test.each([
		["lost-sight", BLUE, "lane.lost-sight", "lost sight of orange jester 1 in the brush"],
		["lured-into-river", "blue-caster-1", "lane.region.drop", "so it dropped orange knight 1"],
		["target-died", BLUE, "lane.interrupt.target-died", "died"],
	])("in %s, it says what became of the target", (scenario, id, rule, words) => {
		const [, , kept] = whyAfter(play(scenario), rule, id).lines("Priority list");
		expect(kept).toMatch(new RegExp(`^refused \\| Keep the target \\| .*${words}$`));
	});

	test("a taunt wins it, and a disable does not", () => {
		const taunted = whyAfter(play("taunt"), "lane.controlled");
		expect(taunted.lines("Priority list")[0]).toMatch(/^won/);
		expect(taunted.summary).toMatch(/Taunted by orange jester 1, for 2 s\.$/);
		expect(whyAfter(play("disables"), "lane.controlled").lines("Priority list")[0]).toMatch(
			/^refused/,
		);
	});

	test("a cast to order is no win for the priority `cast`", () => {
		const orders = [
			{ atSeconds: 0, kind: "play" },
			{ atSeconds: 0.5, kind: "cast", effect: "flee" },
		];
		const champions = [champion("blue", "knight", -800, 0, ...orders)];
		const scenario = { champions, minions: [], seconds: 1, endsOnWin: false };
		const why = whyAfter(play("taunt", { scenario }), "lane.champion.cast", "blue-knight-1");
		expect(why.lines("Priority list")[3]).toMatch(/^refused \| Cast/);
	});

	test("nothing on it is tried while the unit is asleep, or has orders", () => {
		const asleep = inspected(play("only-casters"), BLUE, 1);
		const ordered = inspected(play("champion-in-river"), "orange-knight-1", 9);
		expect([asleep.titles[0], ordered.titles[0]]).toEqual([
			"Priority list, unused until it wakes",
			"Priority list, unused while it has orders",
		]);
		for (const why of [asleep, ordered]) {
			expect(why.lines("Priority list").filter((line) => !line.startsWith("untried"))).toEqual([]);
		}
	});
});

describe("the summary", () => {
	const summaryAfter = (played, rule: string) => whyAfter(played, rule).summary;
	const prioritised = (...priorities: string[]) => ({ "behaviours/lane-minion": { priorities } });

	test("a unit that is disarmed is not said to attack, nor one that is rooted to go anywhere", () => {
		const played = play("disables");
		const summaries = played.states.map((_, tick) => inspected(played, BLUE, tick).summary);
		expect(summaries.filter((text) => /is attacking.*Disarmed|going.*Rooted/.test(text))).toEqual(
			[],
		);
		expect(summaries).toContainEqual(expect.stringMatching(/^can't attack .*Disarmed by/));
		expect(summaries).toContainEqual(expect.stringMatching(/^can't get to .*Rooted by/));
	});

	test.each([
		[["controlled", "walk"], 1, /^is walking.*Frightened by .* s, and yet to obey\.$/],
		[["controlled", "walk"], 9, /^is running\. Frightened by .* s\.$/],
		[["walk", "controlled"], 9, /^is walking.*, but an entry higher on its priority list won\.$/],
		[["walk"], 9, /^is walking.*, but its priority list does not obey control\.$/],
	])(
		"with the list %j, %i ticks after fear is cast, it says whether it obeys",
		(list, ticks, text) => {
			const champions = [
				champion("orange", "jester", 0, 200, { atSeconds: 0.5, kind: "cast", effect: "fear" }),
			];
			const scenario = { champions, minions: [placed("blue", "melee", -200)], seconds: 2 };
			const played = play("taunt", { scenario, ...prioritised(...list) });
			const { tick } = played.first("lane.champion.cast");
			expect(inspected(played, BLUE, tick + ticks).summary).toMatch(text);
		},
	);

	test("one that does not heed its target's death is not said to be on it still", () => {
		const edits = { "behaviours/lane-minion": { interrupts: [], sweepSeconds: 10 } };
		const played = play("target-died", edits);
		const { target } = played.minion(BLUE, 1);
		const gone = played.states.findIndex(({ units }) => units.every(({ id }) => id !== target));
		expect(inspected(played, BLUE, gone + 1).summary).toMatch(
			/^has lost orange \w+ \d, and waits for its next sweep\.$/,
		);
	});

	test("a target is not called the only one when the others went unweighed", () => {
		const played = play("easiest-path", behaviourWith("pathing", { candidates: 1 }));
		expect(summaryAfter(played, "lane.acquire")).toMatch(
			/because it came first of \d, and only 1 of those could be weighed\.$/,
		);
	});

	test("allies are given as the reason only where they told the candidates apart", () => {
		const played = play("first-wave", { scenario: { seconds: 12 } });
		const choices = played.all("lane.first.distribute");
		const toldApart = ({ facts }) => new Set(facts.candidates.map(({ allies }) => allies)).size > 1;
		const namesAllies = (choice) => / on it/.test(plainText(played.simulation.explain(choice)));
		expect(choices.map(namesAllies)).toEqual(choices.map(toldApart));
		expect(new Set(choices.map(toldApart)).size).toBe(2);
	});

	test("a sleeper whose list has no walking is not said to march", () => {
		expect(inspected(play("only-casters", prioritised("acquire")), BLUE, 5).summary).toMatch(
			/^is asleep/,
		);
	});

	test("an order that is no longer remembered is still told", () => {
		const controls = { 1: { steerTo: { x: -550, y: 450 } } };
		const played = play("steer-a-champion", { scenario: { seconds: 1 } }, 1, controls);
		expect(inspected({ ...played, decisions: [] }, "blue-jester-1", 3).summary).toBe(
			"is heading for (-550, 450), as ordered.",
		);
	});
});

test("a steered champion says what it was told, and where it stands", () => {
	const controls = { 1: { steerTo: { x: -550, y: 450 } } };
	const played = play("steer-a-champion", { scenario: { seconds: 2 } }, 1, controls);
	expect([1, 2, 40].map((tick) => inspected(played, "blue-jester-1", tick).summary)).toEqual([
		"is waiting for you to steer it.",
		"set off for (-550, 450), as ordered.",
		"has arrived where it was sent. It is in the river.",
	]);
});

describe("the enemies", () => {
	test("before a search, they have the very costs that the search then reports", () => {
		for (const scenario of ["easiest-path", "round-a-wall"]) {
			const played = play(scenario, { scenario: { seconds: 1 } });
			const costs = (lines) => lines.map((line) => line.replace(/^\w+/, "")).toSorted();
			const chosen = whyAfter(played, "lane.acquire").lines("When it took");
			expect(costs(inspected(played, BLUE, 0).lines("Enemies"))).toEqual(costs(chosen));
			expect(chosen[0]).toMatch(/^won \| Orange caster 2 \| cost \d+, its distance$/);
			expect(chosen[1]).toMatch(/cost \d+ = \d+ away \+ (3 × \d+ to pass others|\d+ round walls)$/);
		}
	});

	test("one in the river leads to that very region, of several", () => {
		const { regions } = CONTENT.maps.find(({ id }) => id === "riverside");
		const pond = { kind: "river", corners: regions[0].corners };
		const played = play("champion-in-river", { "maps/riverside": { regions: [pond, ...regions] } });
		expect(whyAfter(played, "lane.region.no-acquire").links("Enemies", "Orange knight 1")).toEqual([
			"maps/riverside#/regions/2",
			"behaviours/lane-minion#/avoids",
		]);
	});

	test.each([
		["champion-in-river", BLUE, "lane.walk", /out of range: 10\d\d away, beyond 750/],
		["lost-sight", BLUE, "lane.lost-sight", /hidden in the brush/],
		["give-up", BLUE, "lane.give-up", /given up on, so ignored for 3 s/],
		["only-casters", BLUE, "lane.first.skip-casters", /its first search skips casters/],
		["only-casters", BLUE, "lane.first.asleep", /away, and it wakes at 450/],
	])("in %s, one is refused with its reason", (scenario, id, rule, reason) => {
		const [line] = whyAfter(play(scenario, { scenario: { seconds: 6 } }), rule, id).lines(
			"Enemies",
		);
		expect(line).toMatch(/^refused/);
		expect(line).toMatch(reason);
	});

	test("those beyond the number that it weighs are said to be", () => {
		const edits = { ...behaviourWith("pathing", { candidates: 1 }), scenario: { seconds: 1 } };
		expect(inspected(play("easiest-path", edits), BLUE, 0).lines("Enemies")[1]).toMatch(
			/not among the 1 that it weighs/,
		);
	});

	test("a caster that its first search skipped is among those that it did not take", () => {
		const first = { firstWave: true };
		const minions = [
			placed("blue", "melee", 0, 0, first),
			placed("orange", "caster", 200),
			placed("orange", "melee", 300),
		];
		const played = play("only-casters", { scenario: { minions, seconds: 1 } });
		expect(whyAfter(played, "lane.first.distribute").lines("When it took")[1]).toBe(
			"refused | Orange caster 1 | its first search skips casters",
		);
	});

	test("a call that was answered shows both ranks, in place of a sweep", () => {
		const played = play("call-ranks");
		const { subject, tick } = played
			.all("lane.interrupt.call-for-help")
			.find(({ facts }) => facts.answered && facts.target);
		const why = inspected(played, subject, tick + 1);
		expect(why.titles[0]).toBe("Priority list, skipped to answer a call");
		expect(why.lines("When it took")).toEqual([
			expect.stringMatching(/^won .* attacking champion$/),
			expect.stringMatching(/^passed .* outranked: /),
		]);
	});
});

describe("figures lead to the field that gave them", () => {
	test("health leads to its curve, and a range that is held down to what holds it", () => {
		const edits = { "units/turret": { acquisitionRange: 900 }, scenario: { seconds: 1 } };
		const played = play("turret-dive", edits);
		expect(inspected(played, "blue-turret-1", 1).links("Stats", "Acquisition range")).toEqual([
			"units/turret#/attackRange",
		]);
		expect(inspected(play("collision"), BLUE, 1).links("Stats", "Health")).toEqual([
			"curves/melee-health#/points",
			"units/melee#/health/curve",
		]);
	});

	test("a dead champion says when it is back, and a stranger is unknown", () => {
		const champions = [{ ...champion("orange", "knight", 100, 0), healthShare: 0.01 }];
		const scenario = { champions, minions: [placed("blue", "melee", 0)], seconds: 3 };
		const played = play("taunt", { scenario });
		expect(inspected(played, "orange-knight-1", 60).summary).toBe(
			"was killed by blue melee 1, 1.2 s into the run. It stays dead for 30 s, with 28.2 s to go.",
		);
		for (const id of ["blue-melee-2", "blue-melee-0", "constructor-1", ""]) {
			expect(played.simulation.inspect(played.states[60], id, [])).toBeUndefined();
		}
	});

	test("anyone in any sample can be inspected, which changes nothing, and each number is its field's", () => {
		const wordings = [];
		for (const { id } of CONTENT.scenarios.filter(({ kind }) => kind === "lane")) {
			const simulation = simulationOf(id);
			const state = simulation.start(1);
			const recent = {};
			const trace = (made) => {
				recent[made.subject] = [made, ...(recent[made.subject] ?? []).slice(0, 30)];
			};
			const [lastTick, every] = id === "lane-match" ? [2400, 400] : [300, 23];
			while (!simulation.isOver(state) && state.tick < lastTick) {
				simulation.step(state, undefined, trace);
				if (state.tick % every !== 0) continue;
				const before = hashState(state);
				for (const [unit, own] of Object.entries(recent)) {
					wordings.push(...wordingsIn(simulation.inspect(state, unit, own)));
				}
				expect(hashState(state)).toBe(before);
			}
		}
		expectSoundWordings(CONTENT, wordings);
		const cited = new Map(wordings.flatMap(citationsIn).map((c) => [c.text + c.address, c]));
		const misquoted = [...cited.values()].filter(({ text, address }) => {
			const value = valueCited(CONTENT, address);
			const quoted = Number.parseFloat(text) / (text.endsWith("%") ? 100 : 1);
			return typeof value === "number" && quoted !== value;
		});
		expect(misquoted).toEqual([]);
	});
});
