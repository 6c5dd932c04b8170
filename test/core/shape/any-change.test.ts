import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { applyChanges } from "../../../core/edit/changes.ts";
import { groupBy } from "../../../core/groups.ts";
import { valueAt } from "../../../core/json/pointer.ts";
import { KIND_LABELS } from "../../../core/shape/field-type.ts";
import { planShape } from "../../../core/shape/plan.ts";
import {
	add,
	choose,
	fields,
	placeOf,
	remove,
	rename,
	retype,
	settle,
	shaped,
	units,
} from "./shaping.ts";

const RARITY = { $ref: "parts.json#/definitions/rarity" };
const COST = { $ref: "parts.json#/definitions/cost" };
const PARTS = {
	definitions: {
		rarity: { enum: ["common", "rare", "7"] },
		cost: { properties: { gold: { type: "integer", minimum: 0 } }, additionalProperties: false },
	},
};
const PROPERTIES = {
	hp: { type: ["number", "null"], default: 1 },
	note: { type: "string" },
	rarity: RARITY,
	tags: { type: "array", items: RARITY, uniqueItems: true },
	cost: COST,
	weapon: { type: "string", "x-ref": "weapons" },
	drops: { type: "array", items: fields({ item: { type: "string" }, cost: COST }) },
};
const RULES = {
	dependencies: { weapon: ["id"] },
	if: { properties: { rarity: { const: "rare" } }, required: ["rarity"] },
	else: { properties: { hp: { maximum: 50 } } },
};
const SCHEMAS = [
	fields(PROPERTIES, { ...RULES, required: ["id"], additionalProperties: false }),
	{ definitions: { unit: fields(PROPERTIES) }, allOf: [{ $ref: "#/definitions/unit" }, RULES] },
	{ anyOf: [fields(PROPERTIES, { required: ["hp"] }), fields(PROPERTIES, RULES)] },
];
const PLACES = [...Object.keys(PROPERTIES), "id", "cost.gold", "drops.*.item", "drops.*.cost.gold"];

const one = fc.constantFrom;
const cost = fc.record({ gold: one(0, 7, 12) }, { requiredKeys: [] });
const values = (note, item) =>
	fc.record(
		{
			hp: one(null, 0, 2.5, 7),
			note,
			rarity: one("common", "rare", "7"),
			tags: fc.subarray(["common", "rare", "7"]),
			cost,
			weapon: one("sword", "bow"),
			drops: fc.array(fc.record({ item, cost }), { maxLength: 2 }),
		},
		{ requiredKeys: [] },
	);
const NOTES = ["", "7", "2d6", "Bow", "yes", "#fff", "1,5"];
const sound = values(one(...NOTES), one("bow"));
const flawed = values(one(...NOTES, 5), one("bow", "gone"));
const marks = one({}, {}, { $extends: "base" }, { $draft: true });

const projects = (record) =>
	fc
		.tuple(one(...SCHEMAS), record, fc.array(fc.tuple(marks, record), { maxLength: 4 }))
		.map(([schema, base, others]) =>
			units(
				schema,
				[
					{ id: "base", $abstract: true, ...base },
					...others.map(([mark, own], i) => ({ id: `u${i}`, ...mark, ...own })),
				],
				{ refs: { "/drops/*/item": "weapons" } },
				{
					"parts.json": PARTS,
					"weapon.json": fields({ name: {}, rarity: RARITY, cost: COST }),
					"weapons.json": [
						{ id: "sword", rarity: "rare", cost: { gold: 3 } },
						{ id: "bow", name: "Bow" },
					],
				},
			),
		);

const place = one(...PLACES);
const type = fc
	.record({ kind: one(...Object.keys(KIND_LABELS)), isList: fc.boolean() })
	.map((it) => ({ ...it, choices: ["7", "rare"], to: "weapons", folder: "art" }));
const choice = one("common", "rare", "7", "epic", undefined);
const settings = fc.record(
	{ label: one("New"), minimum: one("", "3"), required: fc.boolean(), default: one("", "7") },
	{ requiredKeys: [] },
);
const change = fc.oneof(
	fc.tuple(one("v", "cost.v", "drops.*.v"), type).map((args) => add(...args)),
	fc.tuple(place, one("v", "hp")).map((args) => rename(...args)),
	fc.tuple(place, type).map((args) => retype(...args)),
	place.map(remove),
	fc.tuple(place, settings).map((args) => settle(...args)),
	fc.tuple(one("rarity", "tags"), fc.tuple(choice, choice)).map((args) => choose(...args)),
);
const remedy = one(
	undefined,
	{ kind: "drop" },
	{ kind: "nearest" },
	{ kind: "replace", text: "7" },
);

const tally = (problems) =>
	groupBy(problems, ({ record, file, code }) => `${record ?? file} ${code}`);

test("no change adds a problem that its preview did not list, or lists one that is not there", () => {
	let made = 0;
	const changes = fc.array(change, { minLength: 1, maxLength: 2 });
	fc.assert(
		fc.property(projects(flawed), changes, remedy, (before, changes, otherwise) => {
			const plan = planShape(before, { collection: "units", changes, remedies: { otherwise } });
			if (!plan.ok) return;
			made++;
			const after = compile(applyChanges(before.sources, plan.value.changes));
			const { newProblems } = plan.value.preview;
			const [old, listed] = [tally(before.problems), tally(newProblems)];
			for (const [key, { length }] of tally(after.problems))
				expect(length).toBeLessThanOrEqual(
					(old.get(key)?.length ?? 0) + (listed.get(key)?.length ?? 0),
				);
			expect(after.problems).toEqual(expect.arrayContaining(newProblems));
			expect(after.collections.get("units").recordSchema).toBeDefined();
		}),
		{ numRuns: 150 },
	);
	expect(made).toBeGreaterThan(75);
});

test("a rename causes no problem, and a rename back restores every byte", () => {
	fc.assert(
		fc.property(projects(flawed), place, (before, from) => {
			const there = shaped(before, rename(from, "other"));
			expect(there.newProblems).toEqual([]);
			expect(there.problems).toHaveLength(before.problems.length);
			const back = rename(from.replace(/\w+$/, "other"), placeOf(from).at(-1));
			expect(shaped(there.after, back).after.sources).toEqual(before.sources);
		}),
		{ numRuns: 40 },
	);
});

test("a retype leaves each value fit for its schema, or has listed it before it is dropped", () => {
	const place = one("hp", "note", "rarity", "tags", "cost", "weapon", "cost.gold");
	fc.assert(
		fc.property(projects(sound), place, type, (before, at, to) => {
			const remedies = { otherwise: { kind: "drop" } };
			const { after, misfits, newProblems } = shaped(before, retype(at, to), { remedies });
			const isOfType = ({ code, message }) =>
				code === "schema" && !/at most|needs|same as/.test(message);
			expect(newProblems.filter(isOfType)).toEqual([]);
			const listed = misfits.flatMap(({ holders }) => holders);
			for (const { id, own } of before.collections.get("units").records.values()) {
				const was = valueAt(own, placeOf(at));
				const now = valueAt(after.collections.get("units").records.get(id).own, placeOf(at));
				const isLost = was !== undefined && was?.length !== 0 && now === undefined;
				if (isLost) expect(listed).toContain(`units/${id}`);
			}
		}),
		{ numRuns: 100 },
	);
});
