import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_IN_SCHEMAS } from "../../../schemas/index.ts";
import {
	createAdventureRulebook,
	createAdventuresSimulation,
	hashState,
	viewAdventures,
} from "../../../sim/index.ts";
import { CONTENT } from "../sample.ts";

const IDS = ["a", "__proto__"];
const TICKS = 120;

/** Any value that a schema allows, small ones most often. Every name is one of `IDS`. */
function allowedBy(schema) {
	if (schema.$ref === "muster:time-of-day") return fc.constantFrom("00:00", "01:30", "23:59");
	if (schema.$ref) return allowedBy(BUILT_IN_SCHEMAS.find(({ $id }) => $id === schema.$ref));
	if (schema.oneOf) return fc.oneof(...schema.oneOf.map(allowedBy));
	if (schema.type === "string") {
		return fc.constantFrom(...(schema.enum ?? (schema.const ? [schema.const] : IDS)));
	}
	if (schema.type === "array") {
		const selector = (item) => item.template ?? item.type ?? item.stat ?? item;
		const size = { minLength: schema.minItems ?? 0, maxLength: Math.min(schema.maxItems, 6) };
		return usuallyDefault(schema, fc.uniqueArray(allowedBy(schema.items), { ...size, selector }));
	}
	if (schema.type === "object") {
		const fields = Object.entries(schema.properties);
		const shape = Object.fromEntries(fields.map(([key, field]) => [key, allowedBy(field)]));
		const filled = fields.filter(
			([key, field]) => "default" in field || schema.required?.includes(key),
		);
		return fc.record(shape, { requiredKeys: filled.map(([key]) => key) });
	}
	const { minimum, maximum } = schema;
	const small = fc.integer({ min: Math.ceil(Math.max(minimum, -90)), max: Math.min(maximum, 12) });
	return usuallyDefault(schema, fc.oneof(small, small, fc.constantFrom(minimum, maximum)));
}

/** Or hardly a minion would meet a requirement. */
function usuallyDefault(schema, any) {
	return "default" in schema ? fc.oneof(fc.constant(schema.default), any) : any;
}

function records(record) {
	return fc.tuple(...IDS.map((id) => record.map((fields) => ({ ...fields, id }))));
}

const builtIn = (kind) => records(allowedBy({ $ref: `muster:${kind}` }));
const height = fc.oneof(fc.nat(40), fc.nat(40), fc.constantFrom(-1e100, 0.5, 1e100));

const anyContent = fc.record({
	minionTemplates: builtIn("minion-template"),
	adventures: builtIn("adventure"),
	adventureBoards: builtIn("adventure-board"),
	playerKinds: builtIn("player-kind"),
	scenarios: builtIn("adventures-scenario"),
	curves: records(
		fc.tuple(height, height).map((ys) => ({
			points: ys.map((y, index) => ({ x: 1 + 9 * index, y })),
			after: "extend",
		})),
	),
	rewardSets: records(fc.constantFrom(...CONTENT.rewardSets)),
	lootTables: fc.constant(CONTENT.lootTables),
	items: fc.constant([...CONTENT.items.slice(1), { id: "gold", price: "plenty" }]),
});

const anyCommand = fc.constantFrom(
	...["log-in", "log-in", "embark", "hurry", "claim", "log-out", ""],
	...["embark:a:__proto__", "hurry:a", "claim:__proto__"],
);
const anyCommands = fc.array(anyCommand, { minLength: TICKS, maxLength: TICKS });

function expectFinite(value) {
	const broken = [];
	JSON.stringify(value, (key, part) => {
		if (typeof part === "number" && !Number.isFinite(part)) broken.push(key);
		if (typeof part === "string" && /undefined|NaN|Infinity/.test(part)) broken.push(part);
		return part;
	});
	expect(broken).toEqual([]);
}

test("any content that the schemas allow plays soundly, and resumes from a JSON copy", () => {
	let claims = 0;
	const property = fc.property(anyContent, anyCommands, fc.nat(), (generated, commands, seed) => {
		const content = { ...generated, curves: [...generated.curves, ...CONTENT.curves] };
		const scenario = { ...content.scenarios[0], tickSeconds: 1800 };
		const simulation = createAdventuresSimulation(content, scenario);
		const book = createAdventureRulebook(content, scenario.board);
		const state = simulation.start(seed);
		const shown = [simulation.metrics(state), simulation.bounds];
		const keep = (...marks) => shown.push(marks);
		let copy = state;
		for (const [tick, command] of commands.entries()) {
			if (tick === TICKS / 2) copy = JSON.parse(JSON.stringify(state));
			simulation.step(state, { command }, (decision) => keep(simulation.explain(decision)));
			if (copy !== state) simulation.step(copy, { command });
		}
		simulation.draw(state, { circle: keep, line: keep, polygon: keep, text: keep, figure: keep });
		keep(simulation.commands(state), simulation.milestones(state));
		for (const figure of ["player", ...IDS.map((id) => `minion:${id}`)]) {
			keep(simulation.inspect(state, figure, []));
		}

		expect(hashState(copy)).toBe(hashState(state));
		expectFinite([state, shown, simulation.metrics(state)]);
		expect(Object.keys(simulation.metrics(state))).toEqual(Object.keys(shown[0]));
		const { minions, trips } = viewAdventures(book, state.record, 0);
		expect(minions.every(({ stamina, maxStamina }) => stamina >= 0 && stamina <= maxStamina)).toBe(
			true,
		);
		expect(trips.length).toBeLessThanOrEqual(book.board.slots);
		expect(new Set(trips.map(({ minion }) => minion)).size).toBe(trips.length);
		expect(state.tally.claims + trips.length).toBe(state.record.tripsStarted);
		claims += state.tally.claims;
	});
	fc.assert(property, { seed: 1, numRuns: 150 });
	expect(claims).toBeGreaterThan(50);
});
