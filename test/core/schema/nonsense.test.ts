import fc from "fast-check";
import { expect, test } from "vitest";
import { valueAt } from "../../../core/json/pointer.ts";
import { defaultsFor, describeValue, referencesIn } from "../../../core/schema/index.ts";
import { DRAFT_04, DRAFT_2019, DRAFT_2020, faultsIn, libraryOf } from "./load.ts";

const key = fc.constantFrom(
	...`$schema $id id $ref $anchor $dynamicRef $dynamicAnchor $recursiveRef $recursiveAnchor $defs
	type enum const default title format pattern required minimum exclusiveMinimum multipleOf minItems
	items additionalItems prefixItems contains properties patternProperties additionalProperties
	dependencies dependentRequired anyOf oneOf allOf not if then nullable x-ref x-mine
	toString __proto__ 0 a`.split(/\s+/),
);
const scalar = fc.constantFrom(
	...[null, true, false, 0, -1, 2.5, Infinity, "", "a", "object", "(", "%", "#", "#a", "#/items"],
	...[
		"#/$defs/a",
		"#/x-mine",
		"a.json",
		"b.json",
		"b.json#/not",
		"muster:curve",
		DRAFT_04,
		DRAFT_2020,
	],
);
const { object, value } = fc.letrec((tie) => ({
	object: fc.array(fc.tuple(key, tie("value")), { maxLength: 3 }).map(Object.fromEntries),
	value: fc.oneof(
		{ maxDepth: 4, depthSize: "large" },
		scalar,
		tie("object"),
		fc.array(tie("value"), { maxLength: 2 }),
	),
}));
const document = fc
	.tuple(fc.constantFrom(DRAFT_04, DRAFT_2019, DRAFT_2020), object)
	.map(([$schema, keywords]) => ({ $schema, ...keywords }));

test("any JSON at all is either a usable schema or has an error at a real place", () => {
	fc.assert(
		fc.property(document, document, value, (a, b, content) => {
			const files = { "a.json": a, "b.json": b };
			const library = libraryOf(files);
			for (const { file, path } of library.faults) {
				expect(valueAt(files[file], path)).not.toBeUndefined();
			}
			const schema = library.schema("a.json");
			if (!schema) {
				expect(library.faults.some(({ severity }) => severity !== "warning")).toBe(true);
				return;
			}
			for (const { path } of [...faultsIn(schema, content), ...referencesIn(schema, content)]) {
				expect(valueAt(content, path)).not.toBeUndefined();
			}
			for (const { path } of defaultsFor(schema, content)) {
				expect(valueAt(content, path)).toBeUndefined();
			}
			expect(describeValue(schema, content).path).toEqual([]);
		}),
		{ numRuns: 2000 },
	);
});
