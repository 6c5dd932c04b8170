import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { valueAt } from "../../../core/json/pointer.ts";
import {
	annotatedIn,
	bundleSchema,
	defaultsFor,
	describeValue,
	recordSchemaOf,
} from "../../../core/schema/index.ts";
import { explain } from "../../../core/schema/validate/explain.ts";
import { DRAFT_2020, faultsIn, schemaOf } from "./load.ts";

const RUNS = { numRuns: 200 };

const key = fc.constantFrom("a", "b", "kind");
const keys = fc.uniqueArray(key, { maxLength: 2 });
const scalar = fc.constantFrom(null, true, 0, 1, 2.5, -3, "", "a", "bb");
const plain = (arbitrary) => arbitrary.map((made) => JSON.parse(JSON.stringify(made)));

const { value } = fc.letrec((tie) => ({
	value: fc.oneof(
		{ maxDepth: 3, depthSize: "large" },
		scalar,
		fc.array(tie("value"), { maxLength: 3 }),
		fc.dictionary(key, tie("value")),
	),
}));

function schemas(moreKeywords = []) {
	const type = fc.constantFrom("object", "array", "string", "number", "integer", "null");
	const simple = Object.entries({
		type: fc.oneof(type, fc.uniqueArray(type, { minLength: 1 })),
		const: scalar,
		enum: fc.uniqueArray(scalar, { minLength: 1 }),
		default: value,
		required: keys,
		dependentRequired: fc.dictionary(key, keys),
		uniqueItems: fc.boolean(),
		pattern: fc.constant("^a"),
		...Object.fromEntries(
			["minimum", "exclusiveMaximum", "minLength", "minItems", "maxItems"]
				.concat("minContains", "maxContains", "maxProperties")
				.map((keyword) => [keyword, fc.nat(2)]),
		),
	});
	const some = (keywords) =>
		fc
			.array(fc.oneof(...keywords.map(([name, made]) => fc.tuple(fc.constant(name), made))), {
				minLength: 1,
				maxLength: 4,
			})
			.map(Object.fromEntries);
	const around = (inner) => {
		const member = fc.oneof({ arbitrary: inner, weight: 6 }, fc.constant({ $ref: "#" }));
		const list = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
		return some([
			...simple.slice(0, 8),
			...simple.slice(-3),
			...["not", "if", "then", "else", "propertyNames"].map((name) => [name, inner]),
			...["allOf", "anyOf", "oneOf"].map((name) => [name, list(inner)]),
			...["items", "additionalProperties", ...moreKeywords].map((n) => [n, member]),
			["prefixItems", list(member)],
			["properties", fc.dictionary(key, member)],
			["patternProperties", fc.dictionary(fc.constantFrom("^a", "."), member)],
			["dependentSchemas", fc.dictionary(key, inner)],
		]);
	};
	const leaf = fc.oneof({ arbitrary: some(simple), weight: 5 }, fc.boolean());
	const root = around(fc.oneof(leaf, around(fc.oneof(leaf, around(leaf)))));
	return plain(root).map((schema) => ({ $schema: DRAFT_2020, ...schema }));
}

const values = plain(fc.array(value, { minLength: 20, maxLength: 20 }));
const anySchema = schemas(["contains", "unevaluatedItems", "unevaluatedProperties"]);

test("the fast road and the explanation always reach the same verdict", () => {
	fc.assert(
		fc.property(anySchema, values, (document, all) => {
			const schema = schemaOf(document);
			for (const one of all) expect(faultsIn(schema, one)).toEqual(explain(schema, one));
		}),
		RUNS,
	);
});

test("a bundle, read again, allows just what its schema allows", () => {
	fc.assert(
		fc.property(anySchema, values, (document, all) => {
			const schema = schemaOf(document);
			const again = schemaOf(bundleSchema(schema));
			for (const one of all) {
				expect(explain(again, one).length > 0).toBe(explain(schema, one).length > 0);
			}
		}),
		RUNS,
	);
});

test("verdicts agree with those of plain Ajv, on the keywords that it gets right", () => {
	const ajv = new Ajv2020({ strict: false, allErrors: true });
	// Its bookkeeping for unevaluated keys, which these schemas don't need, can throw.
	ajv.opts.unevaluated = false;
	fc.assert(
		fc.property(schemas(), values, (document, all) => {
			const [schema, isValid] = [schemaOf(document), ajv.compile(document)];
			for (const one of all) expect(explain(schema, one).length === 0).toBe(isValid(one));
		}),
		RUNS,
	);
});

test("whatever the schema and the value, every fault and default has a real place", () => {
	fc.assert(
		fc.property(anySchema, values, (document, all) => {
			const schema = schemaOf(document);
			expect(bundleSchema(recordSchemaOf(schema, ["a", "*"]))).toHaveProperty("$schema");
			for (const one of all) {
				for (const { path, message } of explain(schema, one)) {
					expect(valueAt(one, path)).not.toBeUndefined();
					expect(message).not.toMatch(/undefined|\[object| {2}| [,.]( |$)/);
				}
				for (const { path } of defaultsFor(schema, one)) {
					expect(valueAt(one, path)).toBeUndefined();
					expect(valueAt(one, path.slice(0, -1))).toBeTypeOf("object");
				}
				for (const { path } of annotatedIn(schema, one, "required")) {
					expect(valueAt(one, path)).not.toBeUndefined();
				}
				expect(describeValue(schema, one).path).toEqual([]);
			}
		}),
		RUNS,
	);
});
