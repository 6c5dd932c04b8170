import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isEqual } from "../../../core/json/value.ts";
import { createValidatorCache } from "../../../core/schema/index.ts";
import { repeatsIn } from "../../../core/schema/validate/repeats.ts";
import { DRAFT_2020, faultsIn, object, schemaOf, told, verdicts } from "./load.ts";

const check = (document, value) => faultsIn(schemaOf({ $schema: DRAFT_2020, ...document }), value);
const number = { type: "number" };

describe("a fault reads in a designer's words", () => {
	test.each([
		[{ minimum: 0 }, -5, "Attack range must be at least 0, but is −5."],
		[{ title: "Reach", exclusiveMaximum: 9 }, 9, "Reach must be less than 9, but is 9."],
		[{ multipleOf: 0.5 }, 0.7, "Attack range must be a multiple of 0.5, but is 0.7."],
		[
			{ type: ["null", "integer"] },
			1.5,
			"Attack range must be a whole number or null, but is 1.5.",
		],
		[{ minLength: 1 }, "", "Attack range must not be empty."],
		[{ maxLength: 1 }, "😀😀", "Attack range must have at most 1 character, but has 2."],
		[{ pattern: "^a" }, "b\n", "Attack range must match the pattern ^a, but is 'b\\n'."],
		[{ format: "date" }, "soon", "Attack range must be a date such as 2030-12-31, but is 'soon'."],
		[{ items: number }, [1, true], "Entry 2 of Attack range must be a number, but is true."],
		[{ items: { title: "Ring", minimum: 1 } }, [0], "Ring 1 must be at least 1, but is 0."],
		[
			{ prefixItems: [{}], items: false },
			[1, 2, 3],
			"Attack range must have at most 1 entry, but has 3.",
		],
		[
			{ contains: { const: 1 } },
			[],
			"Attack range must have at least 1 entry equal to 1, but has 0.",
		],
		[
			{ additionalProperties: number },
			{ a: [] },
			"'a' of Attack range must be a number, but is an empty list.",
		],
		[{ dependentRequired: { a: ["b"] } }, { a: 1 }, "Attack range needs 'b', since it has 'a'."],
		[{ not: { const: 0 } }, 0, "Attack range must not be 0."],
		[
			{ not: { required: ["a", "b"] } },
			{ a: 1, b: 1 },
			"Attack range must not have both 'a' and 'b'.",
		],
		[false, 1, "Attack range is not allowed here."],
	])("for %j", (attackRange, value, message) => {
		expect(check(object({ attackRange }), { attackRange: value })).toMatchObject([
			{ code: "schema", message },
		]);
	});

	test("and calls a field by its key, not by the title of a shared definition", () => {
		const document = object(
			{ spawn: { $ref: "#/$defs/point" } },
			{ $defs: { point: { title: "Point", ...number } } },
		);
		expect(told(check(document, { spawn: null }))).toEqual([
			"/spawn: Spawn must be a number, but is null.",
		]);
	});
});

describe("one mistake is one fault", () => {
	const unit = object({ health: number, armour: number }, { title: "Unit", required: ["health"] });

	test("a missing key is at its object, and an unknown one at the key", () => {
		expect(told(check(unit, { colour: 1 }))).toEqual([
			": Unit needs 'health'.",
			"/colour (key): Unit has no field called 'colour'.",
		]);
	});

	test.each([false, true])("a misspelt required key is at the key (others allowed: %s)", (open) => {
		expect(check({ ...unit, additionalProperties: open }, { helth: 1 })).toEqual([
			{
				code: "schema",
				path: ["helth"],
				atKey: true,
				message: "Unit has no field called 'helth'. Did you mean 'health'?",
				fix: { kind: "rename", to: "health" },
			},
		]);
	});

	test("a rename is never offered onto a key that is there", () => {
		expect(check(unit, { health: 1, armor: 1 })[0].fix).toEqual({ kind: "rename", to: "armour" });
		expect(check(unit, { health: 1, helth: 1 })[0].fix).toBeUndefined();
	});

	test("a slip in a choice, a key or quotes comes with its fix", () => {
		const mode = { type: "string", enum: ["linear", "step"] };
		expect(check(object({ mode }), { mode: "lineer" })).toMatchObject([
			{
				message: "Mode must be 'linear' or 'step', but is 'lineer'. Did you mean 'linear'?",
				fix: { kind: "set", value: "linear" },
			},
		]);
		expect(check({ propertyNames: mode }, { stpe: 1 })).toMatchObject([
			{ path: ["stpe"], atKey: true, fix: { kind: "rename", to: "step" } },
		]);
		expect(check(number, "5")[0].fix).toEqual({ kind: "set", value: 5 });
		expect(check(number, "9007199254740993")[0].fix).toBeUndefined();
	});

	test("however many keywords object to a value", () => {
		const strict = { allOf: [{ minimum: 1 }, { minimum: 2 }, { multipleOf: 2 }], enum: [0.5, 4] };
		expect(check(strict, 0.5)).toHaveLength(1);
	});

	test("a repeated element is at the later one", () => {
		expect(
			told(check({ title: "Tags", uniqueItems: true }, [{ a: 1, b: 2 }, 1, { b: 2, a: 1 }])),
		).toEqual(["/2: Entry 3 of Tags is the same as entry 1, but each must differ."]);
	});

	test("nothing that follows from a missing or wrong key of an if is told", () => {
		const rule = (kind, key) =>
			JSON.parse(`{ "if": { "properties": { "kind": { "const": "${kind}" } } },
				"then": { "properties": { "${key}": {} }, "required": ["${key}"] } }`);
		const skill = {
			properties: { kind: { enum: ["heal", "dash"] } },
			required: ["kind"],
			allOf: [rule("heal", "amount"), rule("dash", "distance")],
			unevaluatedProperties: false,
		};
		expect(told(check(skill, { amount: 1 }))).toEqual([": This record needs 'kind'."]);
		expect(check(skill, { kind: "hael", amount: 1 })).toMatchObject([{ path: ["kind"] }]);
		expect(told(check(skill, { kind: "dash" }))).toEqual([": This record needs 'distance'."]);
	});

	test("and none is lost among thousands of sound records", () => {
		const list = Array.from({ length: 5000 }, (_, i) => ({ health: i % 2000 === 1 ? "x" : i }));
		const paths = (faults) => faults.map(({ path }) => String(path[0]));
		expect(paths(check({ items: unit }, list))).toEqual(["1", "2001", "4001"]);
		expect(paths(check({ additionalProperties: unit }, { ...list }))).toEqual([
			"1",
			"2001",
			"4001",
		]);
	});
});

describe("a failed union tells of its closest branch only", () => {
	const tagged = (kind, key) =>
		object({ kind: { const: kind }, [key]: number }, { required: ["kind", key] });
	const skill = { title: "Skill", oneOf: [tagged("heal", "amount"), tagged("dash", "distance")] };
	const shape = {
		title: "Shape",
		anyOf: [
			number,
			object({ radius: number }, { required: ["radius"] }),
			object({ width: number, height: number }, { required: ["width", "height"] }),
		],
	};
	const either = { title: "Drop", oneOf: [{ required: ["item"] }, { required: ["table"] }] };

	test.each([
		[skill, { kind: "dash", distance: true }, "/distance: Distance must be a number, but is true."],
		[
			skill,
			{ kind: "dahs", distance: 1 },
			"/kind: Kind must be 'heal' or 'dash', but is 'dahs'. Did you mean 'dash'?",
		],
		[skill, {}, ": Skill needs 'kind'."],
		[
			skill,
			{ knd: "dash", distance: 1 },
			"/knd (key): Skill has no field called 'knd'. Did you mean 'kind'?",
		],
		[shape, true, ": Shape must be a number or an object, but is true."],
		[shape, { width: 1 }, ": Shape needs 'height'."],
		[shape, { width: 1, height: null }, "/height: Height must be a number, but is null."],
		[
			shape,
			{ width: 1, hieght: 1 },
			"/hieght (key): Shape has no field called 'hieght'. Did you mean 'height'?",
		],
		[shape, { sides: 3, turn: 1 }, ": Shape needs 'radius'."],
		[either, {}, ": Drop needs 'item' or 'table'."],
		[either, { item: 1, table: 1 }, ": Drop must have only one of 'item' and 'table'."],
		[{ oneOf: [{ const: 1 }, { const: 2 }] }, 3, ": This record must be 1 or 2, but is 3."],
		[
			{ oneOf: [number, { type: "integer" }] },
			1,
			": This record must take exactly one form, but fits 'Number' and 'Whole number'.",
		],
	])("case %#", (document, value, expected) => {
		expect(told(check(document, value))).toEqual([expected]);
	});

	// Trying every combination of branches here would take 2^150 steps.
	test.each(["anyOf", "oneOf"])("at the bottom of a deeply nested %s", (keyword) => {
		const branch = (key) => ({
			type: "object",
			properties: { next: { $ref: "#" }, [key]: number },
			required: [key],
		});
		const nest = (leaf) => Array.from({ length: 150 }).reduce((next) => ({ next, b: 1 }), leaf);
		const document = { [keyword]: [branch("a"), branch("b")] };
		expect(check(document, nest({ b: 1 }))).toEqual([]);
		expect(check(document, nest({ b: "x" })).map(({ path }) => path.length)).toEqual([151]);
	});

	test.each(["anyOf", "allOf"])("under forty layers of %s on one value", (keyword) => {
		const layer = (i) => [
			i,
			{ [keyword]: [{ $ref: `#/$defs/${i + 1}` }, { $ref: `#/$defs/${i + 1}` }] },
		];
		const $defs = {
			...Object.fromEntries(Array.from({ length: 40 }, (_, i) => layer(i))),
			40: { minimum: 1 },
		};
		expect(check({ $ref: "#/$defs/0", $defs }, 0)).toHaveLength(1);
	});
});

describe("validity", () => {
	test("any number of hundredths is a multiple of 0.01, and no other is", () => {
		const schema = schemaOf({ multipleOf: 0.01 });
		fc.assert(
			fc.property(fc.integer({ min: -1e12, max: 1e12 }), (n) => {
				expect(verdicts(schema, n / 100, (10 * n + 1) / 1000)).toEqual([true, false]);
			}),
		);
	});

	test("repeats are just the elements that equal an earlier one", () => {
		const item = fc.oneof(
			fc.jsonValue({ maxDepth: 2 }),
			fc.constantFrom(0, -0, "0", [0], [-0], ["0"], {}),
		);
		fc.assert(
			fc.property(fc.array(item), (list) => {
				const firsts = list.map((one, index) => ({
					index,
					first: list.findIndex((o) => isEqual(o, one)),
				}));
				expect(repeatsIn(list)).toEqual(firsts.filter(({ index, first }) => first < index));
			}),
		);
	});

	test("patterns work with and without Unicode escapes", () => {
		expect(verdicts(schemaOf({ pattern: "^a\\_b$" }), "a_b", "ab")).toEqual([true, false]);
		expect(verdicts(schemaOf({ pattern: "^\\p{Lu}$" }), "É", "é")).toEqual([true, false]);
	});

	test("formats are checked, each on its own type", () => {
		expect(verdicts(schemaOf({ format: "int32" }), 1, 2 ** 31, "a")).toEqual([true, false, true]);
		expect(verdicts(schemaOf({ format: "idn-email" }), "é@é.fr", "é", 1)).toEqual([
			true,
			false,
			true,
		]);
	});

	test.each(["__proto__", "constructor", "valueOf", "\ud800"])(
		"%j is a key like any other",
		(key) => {
			const holding = (value) => Object.fromEntries([[key, value]]);
			const named = schemaOf(object(holding(number), { required: [key] }));
			expect(verdicts(named, holding(1), holding("a"), {})).toEqual([true, false, false]);
			expect(verdicts(schemaOf(object({})), holding(1))).toEqual([false]);
			expect(verdicts(schemaOf({ const: holding(1) }), holding(1), holding(2))).toEqual([
				true,
				false,
			]);
		},
	);

	test("contains and uniqueItems hold on a list shorter than its tuple", () => {
		const prefixItems = [{}, {}, number];
		expect(check({ prefixItems, uniqueItems: true }, [1, 1])).toHaveLength(1);
		expect(check({ items: { contains: number } }, [[1], []])).toHaveLength(1);
	});

	test("a schema may be very wide, or a very long chain of definitions", () => {
		const many = (entry) => Object.fromEntries(Array.from({ length: 5000 }, (_, i) => entry(i)));
		const wide = schemaOf(object(many((i) => [`k${i}`, number])));
		expect(verdicts(wide, { k4999: 1 }, { k4999: "" })).toEqual([true, false]);
		const $defs = { ...many((i) => [i, object({ a: { $ref: `#/$defs/${i + 1}` } })]), 5000: {} };
		const long = schemaOf({ $ref: "#/$defs/0", $defs });
		expect(verdicts(long, { a: {} }, { a: 1 })).toEqual([true, false]);
	});

	test("content as deep as is allowed is followed to the bottom", () => {
		const $defs = {
			node: { anyOf: [number, { $ref: "#/$defs/list" }] },
			list: { type: "array", items: { $ref: "#" } },
		};
		const deep = Array.from({ length: 199 }).reduce((inner) => [inner], "x");
		expect(check({ $ref: "#/$defs/node", $defs }, deep)).toMatchObject([
			{ code: "schema", path: { length: 199 } },
		]);
	});

	test("deep content under a long chain of references is past a limit, not a crash", () => {
		const links = Array.from({ length: 95 }, (_, i) => [
			i,
			{ $ref: `#/$defs/${i + 1}`, minItems: 1 },
		]);
		const $defs = { ...Object.fromEntries(links), 95: { items: { $ref: "#" } } };
		const deep = Array.from({ length: 199 }).reduce((inner) => [inner], []);
		expect(check({ $ref: "#/$defs/0", $defs }, deep)).toMatchObject([{ code: "limit", path: [] }]);
	});

	test("a validator is compiled once for a schema's text, whichever library it is in", () => {
		const { validatorFor } = createValidatorCache();
		expect(validatorFor(schemaOf({ minimum: 1 }))).toBe(validatorFor(schemaOf({ minimum: 1 })));
		expect(validatorFor(schemaOf({ minimum: 2 }))(1)).toBe(false);
		expect(validatorFor(schemaOf({ minimum: 2 }))(2)).toBe(true);
	});
});
