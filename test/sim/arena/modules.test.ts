import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BUILT_IN_SCHEMAS } from "../../../schemas/index.ts";
import * as library from "../../../sim/index.ts";
import { plainText } from "../../../sim/shared/wording.ts";
import { play, simulationOf } from "./play.ts";

const { ArenaModuleError, BUILT_IN_MODULES, hashState, run } = library;
const HUNTER = "blue-hunter-1";
const NAMES = { attack: "chase", collect: "gather", survive: "escape", target: "nearest" };

/** The hunter, with `module` in one slot under the name `mine`. */
function using(slot: string, module: unknown, stats = {}) {
	return {
		"agents/hunter": { modules: { ...NAMES, [slot]: "mine" }, ...stats },
		modules: { [slot]: { mine: module } },
	};
}

function failureOf(slot: string, module: unknown, scenario = "preference-stack") {
	try {
		play(scenario, using(slot, module));
	} catch (error) {
		expect(error).toBeInstanceOf(ArenaModuleError);
		expect(error).toMatchObject({ slot, module: "mine" });
		return error;
	}
	throw new Error("The run did not fail.");
}

describe("a studio's module", () => {
	test.each([
		["attack", "preference-stack", {}],
		["collect", "preference-stack", { objective: "collect" }],
		["survive", "calm", {}],
	])("can be the %s flow", (slot, scenario, stats) => {
		const goHome = ({ self }) => ({ kind: "move", to: { x: self.settings.homeX, y: 12 } });
		const { agent } = play(scenario, using(slot, goHome, { ...stats, settings: { homeX: 9 } }));
		expect(agent(HUNTER).at).toEqual({ x: 9, y: 12 });
	});

	test("can choose the target, and is asked once a batch", () => {
		let calls = 0;
		const first = ({ enemies }) => {
			calls++;
			return enemies[0];
		};
		expect(
			play("preference-stack", using("target", first)).agent("orange-far-1").health,
		).toBeLessThan(100);
		expect(calls).toBe(6);
	});

	test("can hand over to a built-in flow, or call one", () => {
		const standGround = () => ({ kind: "hand-over", to: "attack" });
		for (const flow of [standGround, BUILT_IN_MODULES.attack.chase]) {
			expect(play("calm", using("survive", flow)).metrics.blueDamage).toBeGreaterThan(0);
		}
	});

	test("is asked until the batch is full, and sees itself as planned but others as they were", () => {
		const views = [];
		const script = [
			{ kind: "move", to: { x: 30, y: 12 }, ticks: 5 },
			{ kind: "attack", attack: "ranged", target: "orange-near-1" },
			{ kind: "stay", ticks: 1 },
			{ kind: "stay", ticks: 99 },
		];
		const flow = (view) => script[views.push(view) - 1];
		play("preference-stack", { ...using("attack", flow), scenario: { seconds: 1 } });
		const seen = ({ tick, ticksLeft, self, enemies }) => [
			tick,
			ticksLeft,
			Math.round(self.at.x),
			self.attacks[1].readyInTicks,
			enemies[1].health,
		];
		expect(views.map(seen)).toEqual([
			[0, 10, 12, 0, 100],
			[5, 5, 14, 0, 100],
			[6, 4, 14, 29, 100],
			[7, 3, 14, 28, 100],
		]);
	});

	test("sees its allies apart from its enemies", () => {
		const seen = new Map();
		const flow = ({ self, allies, enemies }) => {
			seen.set(
				self.id,
				[allies, enemies].map((group) => group.map(({ id }) => id)),
			);
			return { kind: "stay" };
		};
		play("health-threshold", { ...using("attack", flow), scenario: { seconds: 1 } });
		expect(seen.get("blue-just-above-1")).toEqual([["blue-at-threshold-1"], ["orange-dummy-1"]]);
	});

	test("can't move an agent faster than its speed, or through a wall", () => {
		const leap = () => ({ kind: "move", to: { x: -1e308, y: 12 } });
		const { stepOf, agent } = play("preference-stack", using("attack", leap));
		expect(stepOf(HUNTER, 0)).toEqual([-0.4, 0]);
		expect(agent(HUNTER).at).toEqual({ x: 1, y: 12 });
	});

	test("is given a view that is frozen throughout", () => {
		const thawed = [];
		const inspect = (view) => {
			JSON.stringify(view, (key, value) => {
				if (!Object.isFrozen(value)) thawed.push(key);
				return value;
			});
			return BUILT_IN_MODULES.collect.gather(view, {});
		};
		const { metrics } = play("changing-flows", { modules: { collect: { gather: inspect } } });
		expect(metrics.blueShards).toBeGreaterThan(0);
		expect(thawed).toEqual([]);
	});

	test("draws luck that is kept in the state, so a copy resumes the same", () => {
		const wander = (_, { random }) => ({ kind: "move", to: { x: 40 * random(), y: 12 }, ticks: 3 });
		const { states, agent } = play("exploring", using("attack", wander));
		const other = simulationOf("exploring", using("attack", wander));
		const copy = JSON.parse(JSON.stringify(states[35]));
		while (!other.isOver(copy)) other.step(copy);
		expect(hashState(copy)).toBe(hashState(states.at(-1)));
		expect(agent(HUNTER).random.attack).not.toEqual(agent(HUNTER, 0).random.attack);
		expect(agent(HUNTER).random.explore).toEqual(agent(HUNTER, 0).random.explore);
	});

	test("reports rules of its own, in its own words", () => {
		const flow = (_, { report }) => {
			report?.("studio.nap", { why: "took a nap" });
			report?.("studio.snore", {});
			return { kind: "stay" };
		};
		const { simulation, first } = play("exploring", using("attack", flow));
		expect(first("studio.nap")).toMatchObject({ subject: HUNTER, facts: { module: "mine" } });
		expect(plainText(simulation.explain(first("studio.nap")))).toBe("Blue hunter 1 took a nap.");
		expect(plainText(simulation.explain(first("studio.snore")))).toBe(
			"Blue hunter 1 followed studio.snore.",
		);
	});
});

describe("a module at fault is named", () => {
	const near = "orange-near-1";

	test.each([
		[undefined, "returned undefined, which is not an intent"],
		[[{ kind: "stay" }], "returned a list, which is not an intent"],
		[Promise.resolve({ kind: "stay" }), "returned a promise, which is not an intent"],
		[{ kind: "fly" }, "gave the kind 'fly', which is not move, attack,"],
		[{ kind: "move" }, "moved to undefined, which is not a point"],
		[{ kind: "move", to: { x: Number.NaN, y: 1 } }, "moved to (NaN, 1), which is not two finite"],
		[{ kind: "move", to: { x: 1, y: "2" } }, "moved to (1, '2')"],
		[{ kind: "move", to: { x: 1, y: Infinity } }, "moved to (1, Infinity)"],
		[{ kind: "stay", ticks: 0 }, "asked for 0 ticks"],
		[{ kind: "explore", ticks: 1.5 }, "asked for 1.5 ticks"],
		[{ kind: "hand-over", to: "collect", ticks: Number.NaN }, "asked for NaN ticks"],
		[{ kind: "hand-over", to: "survive" }, "handed over to 'survive'"],
		[
			{ kind: "attack", attack: "kick", target: near },
			"chose 'kick', which is not the id of one of its attacks",
		],
		[
			{ kind: "attack", attack: "melee", target: HUNTER },
			"not the id of one of the enemies in view",
		],
		[
			{ kind: "attack", attack: "melee", target: near },
			"chose the attack 'melee', which is on cooldown",
		],
		[{ kind: "collect", shard: "shard-1" }, "not the id of one of the shards in view"],
	])("when it answers %j", (answer, fault) => {
		const { message } = failureOf("attack", () => answer);
		expect(message).toContain("The attack module 'mine' failed for blue-hunter-1 at tick 0: it ");
		expect(message).toContain(fault);
	});

	test("when it collects on cooldown", () => {
		const greedy = () => ({ kind: "collect", shard: "shard-1" });
		expect(failureOf("attack", greedy, "changing-flows").message).toContain(
			"collecting, which is on cooldown",
		);
	});

	test("when it picks a target that is not in view, and not the flow that asked", () => {
		expect(failureOf("target", ({ self }) => self).message).toContain("chose 'blue-hunter-1'");
		expect(failureOf("target", () => near).message).toContain("not an enemy of the view");
	});

	test("when it throws, with what it threw as the cause", () => {
		const error = failureOf("attack", ({ enemies }) => enemies.sort());
		expect(error.cause).toBeInstanceOf(TypeError);
		expect(error.message).toContain("it threw TypeError");
	});

	test("when it reports with no rule", () => {
		expect(failureOf("attack", (_, { report }) => report({})).message).toContain("not text");
	});

	test("when it is missing or no function, before the run starts", () => {
		const named = (survive) => ({ "agents/hunter": { modules: { ...NAMES, survive } } });
		expect(() => simulationOf("calm", named("constructor"))).toThrow(
			"The survive module 'constructor' does not exist. The choices are: escape, escape-nearest.",
		);
		expect(() => simulationOf("calm", using("survive", {}))).toThrow("'mine' is not a function");
	});
});

describe("the built-in modules", () => {
	test("import nothing that a studio can't import from the library", () => {
		const folder = join(import.meta.dirname, "../../../sim/arena/modules");
		const source = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
		const imports = [...source.join("\n").matchAll(/^import \{([^}]*)\} from "\.\.\//gm)];
		const names = imports.flatMap(([, list]) => list.split(",").map((name) => name.trim()));
		expect(names).toContain("isInRange");
		expect(names.filter((name) => /^(?!type )\w/.test(name) && !(name in library))).toEqual([]);
	});

	test("play the same when a studio lists them under other names", () => {
		const { escape: mine } = BUILT_IN_MODULES.survive;
		const own = simulationOf("escape-study", using("survive", mine));
		expect(run(own, 1)).toEqual(run(simulationOf("escape-study"), 1));
	});

	test.each(["muster:agent", "muster:skill"])("are the examples in %s", (id) => {
		const slots = BUILT_IN_SCHEMAS.find(({ $id }) => $id === id).properties.modules.properties;
		for (const [slot, table] of Object.entries(BUILT_IN_MODULES)) {
			expect(slots[slot].examples).toEqual(Object.keys(table));
		}
	});
});
