import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { usesOf } from "../../../core/compile/uses.ts";
import { applyChanges } from "../../../core/edit/changes.ts";
import { game, UNIT_SCHEMA } from "../projects.ts";

const ids = fc.constantFrom("a", "b", "c", "d");
const rarely = (value) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, value);
const records = fc.record(
	{
		id: ids,
		health: fc.constantFrom(1, 2, -1),
		weapon: ids,
		code: rarely(ids),
		$extends: ids,
		$draft: rarely(fc.constant(true)),
		$abstract: rarely(fc.constant(true)),
		$formerIds: rarely(fc.tuple(ids)),
	},
	{ requiredKeys: ["id"] },
);
const lists = fc.array(records, { maxLength: 2 }).map((list) => JSON.stringify(list, null, 1));
const changes = fc.oneof(
	{
		weight: 10,
		arbitrary: fc.record({
			file: fc.constantFrom("units/1.json", "units/2.json", "units/3.json", "weapons.json"),
			text: fc.oneof({ arbitrary: lists, weight: 8 }, fc.constantFrom("[", undefined)),
		}),
	},
	fc.record({
		file: fc.constant("unit.json"),
		text: fc.constantFrom("{}", "{", JSON.stringify(UNIT_SCHEMA)),
	}),
);

function outcome(compilation) {
	const all = [...compilation.collections.values()].flatMap(({ records }) => [...records.values()]);
	const uses = (record) => usesOf(compilation, record).map((use) => [use.record.value, use.path]);
	return { problems: compilation.problems, records: all.map((record) => [record, uses(record)]) };
}

test.each([{}, { "/weapon": { to: ["weapons", "units"], by: "code" } }])(
	"compiling after any run of edits gives what compiling afresh gives (refs %j)",
	(refs) => {
		const property = fc.property(fc.array(changes, { minLength: 8, maxLength: 12 }), (run) => {
			let previous = game({}, { refs });
			for (const change of run) {
				const sources = applyChanges(previous.sources, [change]);
				previous = compile(sources, { previous });
				expect(outcome(previous)).toEqual(
					outcome(compile(sources, { validators: previous.memory.validators })),
				);
			}
		});
		fc.assert(property, { numRuns: 150 });
	},
);

test("an edit to a value leaves the other files' work, and the index of ids, as they were", () => {
	const previous = game({
		"units/1.json": [{ id: "a", health: 1 }],
		"units/2.json": [{ id: "b", health: 1 }],
	});
	const sources = applyChanges(previous.sources, [
		{ file: "units/1.json", text: '[{"id":"a","health":2}]' },
	]);
	const [before, after] = [previous, compile(sources, { previous })].map(({ collections }) =>
		collections.get("units"),
	);
	expect(after.records.get("a").value.health).toBe(2);
	expect(after.parts[1]).toBe(before.parts[1]);
	expect(after.ids).toBe(before.ids);
});

test("a changed base reaches its heirs in other files", () => {
	const previous = game({
		"units/1.json": [{ id: "a", health: 1 }],
		"units/2.json": [{ id: "b", $extends: "a" }],
		"units/3.json": [{ id: "c", $extends: "b" }],
	});
	const sources = applyChanges(previous.sources, [
		{ file: "units/1.json", text: '[{"id":"a","health":2}]' },
	]);
	expect(
		compile(sources, { previous }).collections.get("units").records.get("c").value.health,
	).toBe(2);
});
