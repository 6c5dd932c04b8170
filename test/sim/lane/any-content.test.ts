import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_IN_SCHEMAS } from "../../../schemas/index.ts";
import { createLaneSimulation } from "../../../sim/lane/simulation.ts";
import { plainText } from "../../../sim/shared/wording.ts";
import { wordingsIn } from "../wording.ts";

const IDS = ["a", "__proto__"];

/** Any value that a schema allows, its limits above all. Every reference names one of `IDS`. */
function allowedBy(schema) {
	if (schema.$ref) return allowedBy(BUILT_IN_SCHEMAS.find(({ $id }) => $id === schema.$ref));
	if (schema.oneOf) return fc.oneof(...schema.oneOf.map(allowedBy));
	if (schema.enum || schema.const) return fc.constantFrom(...(schema.enum ?? [schema.const]));
	if (schema.type === "string") return fc.constantFrom(...IDS);
	if (schema.type === "boolean") return fc.boolean();
	if (schema.type === "array") {
		const list = schema.uniqueItems ? fc.uniqueArray : fc.array;
		const size = { minLength: schema.minItems ?? 0, maxLength: Math.min(schema.maxItems, 6) };
		return list(allowedBy(schema.items), size);
	}
	if (schema.type === "object") {
		const fields = Object.entries(schema.properties);
		const present = fields.filter(([key, f]) => "default" in f || schema.required?.includes(key));
		const shape = Object.fromEntries(fields.map(([key, field]) => [key, allowedBy(field)]));
		return fc.record(shape, { requiredKeys: present.map(([key]) => key) });
	}
	const { minimum: min, maximum: max } = schema;
	const near = fc.integer({
		min: Math.ceil(Math.max(min, -300)),
		max: Math.floor(Math.min(max, 300)),
	});
	return fc.oneof(fc.constantFrom(min, max), near);
}

function records(kind: string) {
	const record = allowedBy({ $ref: `muster:${kind}` });
	return fc.tuple(...IDS.map((id) => record.map((fields) => ({ ...fields, id }))));
}

const anyContent = fc.record({
	units: records("unit"),
	behaviours: records("behaviour"),
	maps: records("lane-map"),
	waves: records("wave-timetable"),
	scenarios: records("lane-scenario"),
	curves: fc.constant([
		{ id: IDS[0], points: [{ x: 1, y: -1e9 }] },
		{ id: IDS[1], points: [{ x: 1, y: 1e9 }] },
	]),
});

test("any content that the schemas allow plays, draws and explains, in finite numbers", () => {
	fc.assert(
		fc.property(anyContent, fc.nat(), (content, seed) => {
			const [scenario] = content.scenarios;
			const teamLimit = Math.min(scenario.teamLimit, 20);
			const simulation = createLaneSimulation(content, { ...scenario, teamLimit });
			const state = simulation.start(seed);
			const drawn = [];
			const keep = (...marks) => drawn.push(marks);
			const decisions = [];
			while (state.tick < 40) simulation.step(state, undefined, (made) => decisions.push(made));
			const selected = state.units[seed % state.units.length]?.id;
			const overlays = Object.fromEntries(simulation.overlays.map(({ id }) => [id, true]));
			const pen = { circle: keep, line: keep, polygon: keep, text: keep, figure: keep };
			simulation.draw(state, pen, { selected, overlays });
			if (selected) {
				const own = decisions.filter(({ subject }) => subject === selected);
				const inspection = simulation.inspect(state, selected, own);
				const words = [...wordingsIn(inspection), ...decisions.map(simulation.explain)];
				expect(words.map(plainText).filter((text) => /undefined|NaN|Infinity/.test(text))).toEqual(
					[],
				);
			}

			const broken = [];
			JSON.stringify([state, drawn, simulation.metrics(state), simulation.bounds], (key, value) => {
				if (typeof value === "number" && !Number.isFinite(value)) broken.push(key);
				return value;
			});
			expect(broken).toEqual([]);
		}),
	);
});
