import { expect } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { applyChanges } from "../../../core/edit/changes.ts";
import { planShape } from "../../../core/shape/plan.ts";
import { compileProject } from "../projects.ts";

export const placeOf = (text) => text.split(".");
export const add = (place, type) => ({ kind: "add", place: placeOf(place), type });
export const rename = (place, to) => ({ kind: "rename", place: placeOf(place), to });
export const retype = (place, type) => ({ kind: "retype", place: placeOf(place), type });
export const remove = (place) => ({ kind: "remove", place: placeOf(place) });
export const settle = (place, settings) => ({ kind: "settings", place: placeOf(place), settings });
export const choose = (place, ...pairs) => ({
	kind: "choices",
	place: placeOf(place),
	edits: pairs.map(([from, to]) => ({ from, to })),
});

/** `units`, under a schema of the test's own, and two weapons to refer to. */
export function units(schema, records, settings = {}, files = {}, collections = {}) {
	return compileProject(
		{
			units: { files: "units.json", recordSchema: "unit.json", records: "/*", ...settings },
			weapons: { files: "weapons.json", recordSchema: "weapon.json", records: "/*", label: "name" },
			...collections,
		},
		{
			"unit.json": schema,
			"units.json": records,
			"weapon.json": { properties: { id: { type: "string" }, name: { type: "string" } } },
			"weapons.json": [
				{ id: "sword", name: "Long sword" },
				{ id: "bow", name: "Bow" },
			],
			...files,
		},
	);
}

export const fields = (properties, more = {}) => ({
	type: "object",
	properties: { id: { type: "string" }, ...properties },
	...more,
});

/** The project afterwards is compiled afresh, so that nothing of the plan's own work is trusted. */
export function shaped(before, changes, { remedies, collection = "units" } = {}) {
	const plan = planShape(before, { collection, changes: [changes].flat(), remedies });
	expect(plan.message).toBeUndefined();
	const after = compile(applyChanges(before.sources, plan.value.changes));
	const text = (file) => after.sources.get(file);
	const json = (file) => JSON.parse(text(file));
	const problems = after.problems.map(({ message }) => message);
	return { ...plan.value.preview, after, text, json, problems };
}

export function refusal(before, changes, collection = "units") {
	return planShape(before, { collection, changes: [changes].flat() }).message;
}
