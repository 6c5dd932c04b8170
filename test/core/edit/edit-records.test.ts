import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { applyChanges } from "../../../core/edit/changes.ts";
import { editRecords } from "../../../core/edit/edit-records.ts";
import { game } from "../projects.ts";

const unit = (project, id) => project.collections.get("units").records.get(id);
const set = (key, value) => ({ kind: "set", path: [key], value });

function edited(project, batch) {
	const changes = editRecords(project, batch);
	expect(changes).toMatchObject({ ok: true });
	return compile(applyChanges(project.sources, changes.value), { previous: project });
}

test.each([
	["a list", () => "", "[]", {}],
	["a map", (id) => `"${id}": `, "{}", { id: "$key" }],
])(
	"in %s, a batch gives the same text as one record at a time",
	(_, labelOf, [open, close], settings) => {
		const ids = [..."abcdefgh"];
		const fileOf = (some) =>
			`${open}\n${some.map((id) => `\t${labelOf(id)}{ "id": "${id}", "health": 1.0 }, // ${id}\n`).join("")}${close}\n`;
		const start = game(
			{ "units/1.json": fileOf(ids.slice(0, 6)), "units/2.json": fileOf(ids.slice(6)) },
			settings,
		);
		const batchOf = (project, { edits = [], leaders = [], removed = [] }) => ({
			edits: edits.map((id) => ({
				record: unit(project, id),
				operations: [set("health", 2), set("tags", [id])],
			})),
			added: leaders.map((id) => ({
				collection: "units",
				id: `${id}2`,
				value: { health: 3 },
				after: unit(project, id),
			})),
			removed: removed.map((id) => unit(project, id)),
		});
		// The first of each file stays, to set its layout.
		const plans = fc.record({
			edits: fc.shuffledSubarray(ids),
			leaders: fc.shuffledSubarray(ids),
			removed: fc.shuffledSubarray([..."bcdefh"]),
		});
		const property = fc.property(plans, (plan) => {
			const steps = [
				...plan.edits.map((id) => ({ edits: [id] })),
				...ids
					.toReversed()
					.flatMap((id) =>
						["leaders", "removed"]
							.filter((kind) => plan[kind].includes(id))
							.map((kind) => ({ [kind]: [id] })),
					),
			];
			const stepwise = steps.reduce(
				(project, step) => edited(project, batchOf(project, step)),
				start,
			);
			expect(edited(start, batchOf(start, plan)).sources).toEqual(stepwise.sources);
		});
		fc.assert(property, { numRuns: 30, seed: 20_260_105 });
	},
);

test("a record overrides what its base will say once the batch is done", () => {
	const heirs = ["same", "follows"].map((id) => ({ id, $extends: "base" }));
	const before = game({ "units/a.json": [{ id: "base", health: 1 }, ...heirs] });
	const edit = (id, ...operations) => ({ record: unit(before, id), operations });
	const edits = [
		edit("same", set("health", 1)),
		edit("follows", set("speed", 9), set("health", 2)),
		edit("base", set("health", 2)),
	];
	const now = edited(before, { edits });
	expect(unit(now, "same").own).toEqual({ id: "same", $extends: "base", health: 1 });
	expect(unit(now, "follows").own).toEqual({ id: "follows", $extends: "base", speed: 9 });
});

test("new records never share an id, or a file that differs only in case", () => {
	const project = game({}, { records: "" });
	const adding = (...ids) =>
		editRecords(project, { added: ids.map((id) => ({ collection: "units", id, value: {} })) });
	expect(adding("a", "A").value.map(({ file }) => file)).toEqual([
		"units/a.json",
		"units/A-2.json",
	]);
	expect(adding("a", "a").message).toBe("There is already a record 'a'.");
});
