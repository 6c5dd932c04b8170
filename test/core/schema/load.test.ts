import { describe, expect, test } from "vitest";
import { bundleSchema, loadSchemas, schemaFilesNamedBy } from "../../../core/schema/index.ts";
import { BUILT_IN_SCHEMAS } from "../../../schemas/index.ts";
import { DRAFT_04, DRAFT_2019, DRAFT_2020, libraryOf, schemaOf, told, verdicts } from "./load.ts";

describe("drafts", () => {
	test.each([
		"http://json-schema.org/draft-04/schema#",
		"https://json-schema.org/draft-06/schema",
		"https://json-schema.org/draft-07/schema#",
		"http://json-schema.org/draft/2019-09/schema#",
		"https://json-schema.org/draft/2020-12/schema",
	])("keywords beside $ref apply under %s", ($schema) => {
		const schema = schemaOf({
			$schema,
			$ref: "#/definitions/whole",
			minimum: 2,
			definitions: { whole: { type: "integer" } },
		});
		expect(verdicts(schema, 2, 1, 2.5)).toEqual([true, false, false]);
	});

	test("draft-04 has id, and exclusiveMinimum as a flag", () => {
		const schema = schemaOf({
			$schema: DRAFT_04,
			items: { $ref: "#share" },
			definitions: {
				share: {
					id: "#share",
					minimum: 0,
					exclusiveMinimum: true,
					maximum: 1,
					exclusiveMaximum: false,
				},
			},
		});
		expect(verdicts(schema, [0], [0.5], [1], [2])).toEqual([false, true, true, false]);
	});

	test("with no $schema, a list of items is a tuple and dependencies apply", () => {
		const tuple = schemaOf({ items: [{ type: "string" }], additionalItems: false });
		expect(verdicts(tuple, ["a"], [1], ["a", "b"])).toEqual([true, false, false]);
		const needy = schemaOf({ dependencies: { a: ["b"], c: { required: ["d"] } } });
		expect(verdicts(needy, { a: 1, b: 1 }, { a: 1 }, { c: 1 })).toEqual([true, false, false]);
	});

	test("a keyword of a later draft is ignored, with a warning that says why", () => {
		const library = libraryOf({ "main.json": { prefixItems: [{ type: "string" }] } });
		expect(library.faults).toMatchObject([
			{ severity: "warning", message: expect.stringContaining("not a keyword of draft-07") },
		]);
		expect(verdicts(library.schema("main.json"), [1])).toEqual([true]);
	});

	test("nullable adds null to a type, as in Ajv", () => {
		expect(verdicts(schemaOf({ type: "string", nullable: true }), null, 1)).toEqual([true, false]);
	});

	test.each([
		[DRAFT_2019, { $recursiveAnchor: true }, { $recursiveRef: "#" }],
		[DRAFT_2020, { $dynamicAnchor: "quest" }, { $dynamicRef: "#quest" }],
	])("a dynamic reference of %s means the outermost schema", ($schema, anchor, reference) => {
		const library = libraryOf({
			"quest.json": { $schema, ...anchor, properties: { next: reference } },
			"named.json": { $schema, ...anchor, $ref: "quest.json", required: ["name"] },
		});
		const value = { name: "a", next: {} };
		expect(verdicts(library.schema("quest.json"), value)).toEqual([true]);
		expect(verdicts(library.schema("named.json"), value)).toEqual([false]);
	});
});

describe("references", () => {
	const isText = { type: "string" };

	test.each([
		["a relative path", { $ref: "parts/a b.json" }, { "parts/a b.json": isText }],
		["an escaped path", { $ref: "./parts/a%20b.json#" }, { "parts/a b.json": isText }],
		[
			"a relative path under an https id",
			{ $id: "https://example.com/x/main", $ref: "b.json#/$defs/a~1b" },
			{ "b.json": { $defs: { "a/b": isText } } },
		],
		[
			"a bare id in another folder",
			{ $ref: "effect" },
			{ "x/e.json": { $id: "effect", ...isText } },
		],
		["a full id", { $ref: "urn:game:text" }, { "b.json": { $id: "urn:game:text", ...isText } }],
		[
			"an id inside another file",
			{ $id: "https://example.com/main", $ref: "inner#name" },
			{
				"b.json": {
					$id: "https://example.com/b",
					$defs: { a: { $id: "inner", $defs: { b: { $anchor: "name", ...isText } } } },
				},
			},
		],
		["a pointer under an annotation", { $ref: "#/x-parts/a", "x-parts": { a: isText } }, {}],
		[
			"a draft's own schema",
			{ $ref: "https://json-schema.org/draft-07/schema#/properties/title" },
			{},
		],
	])("a schema is found by %s", (_, document, others) => {
		expect(verdicts(schemaOf(document, others), "a", 1)).toEqual([true, false]);
	});

	test.each([DRAFT_2019, DRAFT_2020, "http://json-schema.org/draft-06/schema#"])(
		"content may be held to be a schema of %s",
		($ref) => {
			const values = [{ not: { minimum: 1 } }, { not: { minimum: "1" } }];
			expect(verdicts(schemaOf({ $ref }), ...values)).toEqual([true, false]);
		},
	);

	test("a relative id may be the same in two folders", () => {
		const library = libraryOf({
			"a/item.json": { $id: "item.json", type: "string" },
			"b/item.json": { $id: "item.json", type: "number" },
			"b/list.json": { items: { $ref: "item.json" } },
		});
		expect(library.faults).toEqual([]);
		expect(verdicts(library.schema("b/list.json"), [1], ["a"])).toEqual([true, false]);
	});

	test("the files that a schema names are only those inside the project", () => {
		const refs = ["b.json#/a", "../c.json", "../../out.json", "/etc/x", "https://e.com/d", "#/a"];
		const document = { anyOf: refs.map(($ref) => ({ $ref })) };
		expect(schemaFilesNamedBy("schemas/a.json", document)).toEqual(["schemas/b.json", "c.json"]);
	});

	test("every built-in schema loads without so much as a warning", () => {
		const library = loadSchemas(new Map());
		for (const { $id } of BUILT_IN_SCHEMAS) expect(library.schema($id)?.id).toBe($id);
		expect(library.faults).toEqual([]);
		expect(library.schema("muster:nothing")).toBeUndefined();
	});
});

describe("a broken schema", () => {
	test.each([
		[{ minimum: "0" }, "/minimum: 'minimum' must be a number, but is '0'."],
		[{ items: { type: ["null", "int"] } }, /^\/items\/type\/1: .* Did you mean 'integer'\?$/],
		[{ properties: { a: { required: true } } }, /^\/properties\/a\/required: .* a list of keys/],
		[{ properties: { a: "string" } }, /^\/properties\/a: A schema must be an object/],
		[[], /^: A schema must be an object/],
		[null, /^: A schema must be an object/],
		[{ type: { toString: 1 } }, /^\/type: .* but is an object\.$/],
		[{ anyOf: [] }, /^\/anyOf: .* one schema or more/],
		[{ multipleOf: 0 }, /^\/multipleOf: .* above 0/],
		[{ minItems: -1 }, /^\/minItems: .* 0 or more, but is −1/],
		[{ exclusiveMinimum: true }, /^\/exclusiveMinimum: .* a number/],
		[{ $schema: DRAFT_2020, items: [{}] }, /^\/items: .*'prefixItems'/],
		[{ pattern: "(a" }, "/pattern: '(a' is not a regular expression: unterminated group."],
		[{ patternProperties: { "[": {} } }, /^\/patternProperties\/\[ \(key\): /],
		[{ $ref: "#/$defs/helth", $defs: { health: {} } }, /^\/\$ref: .*'#\/\$defs\/health'\?$/],
		[{ $ref: "#/title", title: "A" }, /^\/\$ref: This file has no schema at '#\/title'/],
		[{ $ref: "#/constructor" }, /^\/\$ref: This file has no schema/],
		[{ $ref: "#/%zz" }, /^\/\$ref: This file has no schema/],
		[{ $ref: "gone.json" }, /^\/\$ref: .* There is no file gone.json/],
		[{ $ref: "../out.json" }, /^\/\$ref: .* inside the project/],
		[{ $ref: "https://example.com/a" }, /^\/\$ref: .* Nothing is fetched/],
		[{ $ref: "http://[" }, /^\/\$ref: No schema called/],
		[{ $ref: "muster:curv" }, /^\/\$ref: .* Did you mean 'muster:curve'\?/],
		[{ $defs: { unused: { $ref: "#/nowhere" } } }, /^\/\$defs\/unused\/\$ref: /],
		[{ $ref: "#" }, /^\/\$ref: This reference leads back to itself/],
		[
			{ $defs: { a: { anyOf: [{ $ref: "#/$defs/b" }] }, b: { not: { $ref: "#/$defs/a" } } } },
			/^\/\$defs\/b\/not\/\$ref: This reference leads back to itself/,
		],
		[{ $defs: { a: { $anchor: "x" }, b: { $anchor: "x" } } }, /^\/\$defs\/b\/\$anchor: /],
		[{ $id: "muster:curve" }, "/$id: A built-in schema already has the id 'muster:curve'."],
		[
			{ $schema: "http://json-schema.org/draft-03/schema#", required: true },
			/^\/\$schema: Muster reads schemas in draft-04, /,
		],
		[{ "x-ref": 3 }, /^\/x-ref: 'x-ref' must be a collection's name/],
		[{ "x-ref": { to: "items", key: true } }, /^\/x-ref\/key \(key\): /],
		[{ "x-only": "server" }, /^\/x-only: .* a list of audiences/],
	])("%j gives one located error", (document, expected) => {
		const library = libraryOf({ "main.json": document });
		expect(library.faults).toMatchObject([{ code: "bad-schema", file: "main.json" }]);
		expect(told(library.faults)[0]).toMatch(expected);
		expect(library.schema("main.json")).toBeUndefined();
	});

	test("makes unusable what reaches it, and nothing else", () => {
		const library = libraryOf({
			"broken.json": { type: 1 },
			"user.json": { items: { $ref: "broken.json" } },
			"sound.json": {},
		});
		expect(library.faults.map(({ file }) => file)).toEqual(["broken.json"]);
		expect(library.schema("user.json")).toBeUndefined();
		expect(library.schema("sound.json")).toBeDefined();
	});

	test("that can't be parsed brings no second fault on what refers to it", () => {
		const library = libraryOf({ "a.json": undefined, "b.json": { $ref: "a.json" } });
		expect(library.faults).toEqual([]);
		expect(library.schema("b.json")).toBeUndefined();
	});

	test("with an id already taken is the later file", () => {
		const { faults } = libraryOf({ "b.json": { $id: "effect" }, "a.json": { $id: "effect" } });
		expect(faults).toMatchObject([
			{ file: "b.json", path: ["$id"], message: "a.json already has the id 'effect'." },
		]);
	});

	test("with thousands of references in a row is refused once", () => {
		const links = Array.from({ length: 20_000 }, (_, i) => [i, { $ref: `#/$defs/${i + 1}` }]);
		const $defs = { ...Object.fromEntries(links), 20000: {} };
		const { faults } = libraryOf({ "main.json": { $ref: "#/$defs/0", $defs } });
		expect(told(faults)).toEqual([expect.stringMatching(/chain of over 100 schemas/)]);
	});
});

test("an unknown keyword or format is a warning with a fix, unless it starts with x-", () => {
	const library = libraryOf({ "main.json": { minimun: 1, "x-mine": 1, format: "emial" } });
	expect(library.faults).toMatchObject([
		{ severity: "warning", path: ["minimun"], atKey: true, fix: { kind: "rename", to: "minimum" } },
		{ severity: "warning", path: ["format"], fix: { kind: "set", value: "email" } },
	]);
	expect(verdicts(library.schema("main.json"), 0, "a")).toEqual([true, true]);
});

describe("a bundle", () => {
	test("is in 2020-12, names what it refers to, and keeps annotations", () => {
		const schema = schemaOf(
			{
				items: [{ $ref: "effect", default: {} }, { $ref: "#/definitions/effect" }],
				additionalItems: false,
				tsType: "never",
				definitions: { effect: { "x-unit": "seconds" }, unused: {} },
			},
			{ "effect.schema.json": { $id: "effect", title: "Effect" } },
		);
		expect(bundleSchema(schema)).toEqual({
			$schema: DRAFT_2020,
			prefixItems: [{ $ref: "#/$defs/effect", default: {} }, { $ref: "#/$defs/effect-2" }],
			items: false,
			$defs: { effect: { title: "Effect" }, "effect-2": { "x-unit": "seconds" } },
		});
	});

	test("of a schema that refers to itself starts with a reference", () => {
		expect(bundleSchema(schemaOf({ items: { $ref: "#" } }))).toEqual({
			$schema: DRAFT_2020,
			$ref: "#/$defs/main",
			$defs: { main: { items: { $ref: "#/$defs/main" } } },
		});
	});
});
