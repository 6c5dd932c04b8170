import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_IN_SCHEMAS } from "../../../schemas/index.ts";
import { profileOf, setUp } from "../../../sim/arena/setup.ts";
import { createArenaSimulation, distance, hashState } from "../../../sim/index.ts";
import { expectSoundWordings, wordingsIn } from "../wording.ts";

const IDS = ["a", "__proto__"];
const TICKS = 60;

/** Any value that a schema allows: its limits, or a figure at which agents meet and fight. */
function allowedBy(schema, root = schema) {
	const inner = (part) => allowedBy(part, root);
	if (schema.$ref) return inner(root.$defs[schema.$ref.split("/").at(-1)]);
	const choices = schema.enum ?? schema.examples ?? (schema.const && [schema.const]);
	if (choices) return fc.constantFrom(...choices);
	if (schema.type === "string") return fc.constantFrom(...IDS);
	if (schema.type === "boolean") return fc.boolean();
	if (schema.type === "array") {
		return fc.array(inner(schema.items), { minLength: schema.minItems ?? 0, maxLength: 4 });
	}
	if (schema.type === "object") {
		const fields = Object.entries(schema.properties ?? {}).filter(([key]) => key !== "recording");
		const present = fields.filter(([key, f]) => "default" in f || schema.required?.includes(key));
		const shape = Object.fromEntries(fields.map(([key, field]) => [key, inner(field)]));
		return fc.record(shape, { requiredKeys: present.map(([key]) => key) });
	}
	const { minimum: min, maximum: max } = schema;
	const parts = schema.type === "integer" ? 1 : 10;
	const usual = fc.integer({
		min: Math.ceil(Math.max(min, -5) * parts),
		max: Math.min(max, 20) * parts,
	});
	return fc.oneof(fc.constantFrom(min, max), { weight: 5, arbitrary: usual.map((n) => n / parts) });
}

function records(kind: string) {
	const record = allowedBy(BUILT_IN_SCHEMAS.find(({ $id }) => $id === `muster:${kind}`));
	return fc.tuple(...IDS.map((id) => record.map((fields) => ({ ...fields, id }))));
}

/** With the names told apart, as `check` demands, and few enough agents to be quick. */
const anyMatch = fc
	.tuple(records("agent"), records("skill"), records("arena"), records("arena-scenario"))
	.map(([agents, skills, arenas, [scenario]]) => {
		const attacksOf = ({ attacks }) =>
			attacks.map((attack, n) => ({ ...attack, id: `attack${n}` }));
		const entrants = scenario.entrants.map((entrant, n) => ({
			...entrant,
			name: `entrant${n}`,
			count: 1 + (entrant.count % 4),
		}));
		const content = {
			agents: agents.map((agent) => ({ ...agent, attacks: attacksOf(agent) })),
			skills,
			arenas: arenas.map((arena) => ({ ...arena, shardCount: Math.min(arena.shardCount, 40) })),
		};
		return [content, { ...scenario, entrants }] as const;
	});

test("in any content, agents keep inside the walls and to their speed, and none is stuck", () => {
	const seen = new Set();
	fc.assert(
		fc.property(anyMatch, fc.nat(), ([content, scenario], seed) => {
			const simulation = createArenaSimulation(content, scenario);
			const setup = setUp(content, scenario, {});
			const state = simulation.start(seed);
			const faults = new Set();
			while (state.tick < TICKS) {
				const before = state.agents.map(({ at }) => at);
				const rules = new Map(state.agents.map(({ id }) => [id, []]));
				simulation.step(state, undefined, (decision) => {
					seen.add(decision.rule);
					rules.get(decision.subject).push(decision.rule);
				});
				for (const [n, agent] of state.agents.entries()) {
					const { walls, stride } = profileOf(agent, setup);
					const { min, max } = walls;
					const { x, y } = agent.at;
					const step = distance(before[n], agent.at);
					if (!(x >= min.x && x <= max.x && y >= min.y && y <= max.y)) faults.add("in a wall");
					if (step > stride + 1e-9) faults.add("too fast");
					// The first rule is the strategy, and the second decides the batch's first action.
					const hasRoute = /explore|escape|collect.approach/.test(rules.get(agent.id)[1]);
					const hasRoom = stride > 0 && Math.min(max.x - min.x, max.y - min.y) > 2 * stride;
					if (hasRoute && hasRoom && step === 0) faults.add("stuck");
				}
			}
			expect([...faults]).toEqual([]);
		}),
	);
	expect(seen).toContain("arena.resolve.knocked-out");
	expect(seen).toContain("arena.survive.escape");
	expect(seen).toContain("arena.collect.gather");
});

test("any content plays, explains, inspects and draws in finite numbers, and resumes from JSON", () => {
	fc.assert(
		fc.property(anyMatch, fc.nat(), fc.nat(TICKS), ([content, scenario], seed, savedAt) => {
			const simulation = createArenaSimulation(content, scenario);
			const state = simulation.start(seed);
			const made = [];
			const keep = (...marks) => made.push(marks);
			const recent = [];
			while (state.tick < savedAt)
				simulation.step(state, undefined, (made) => recent.unshift(made));
			const selected = state.agents[seed % state.agents.length].id;
			expectSoundWordings({ ...content, scenarios: [scenario] }, [
				...recent.slice(0, 20).map(simulation.explain),
				...wordingsIn(simulation.inspect(state, selected, recent)),
			]);
			const copy = JSON.parse(JSON.stringify(state));
			while (state.tick < TICKS) simulation.step(state);
			const pen = { circle: keep, line: keep, polygon: keep, text: keep, figure: keep };
			simulation.draw(state, pen, { selected });

			const broken = [];
			JSON.stringify([state, made, simulation.metrics(state)], (key, value) => {
				if (typeof value === "number" && !Number.isFinite(value)) broken.push(key);
				return value;
			});
			expect(broken).toEqual([]);

			const other = createArenaSimulation(content, scenario);
			while (copy.tick < TICKS) other.step(copy);
			expect(hashState(copy)).toBe(hashState(state));
		}),
	);
});
