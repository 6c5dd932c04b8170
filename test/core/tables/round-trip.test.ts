import fc from "fast-check";
import { expect, test } from "vitest";
import { openProject } from "../../../host/open-project.ts";
import { SAMPLE } from "../../write-files.ts";
import { exported, imported, objectOf, shop } from "./tables.ts";

const AWKWARD = [
	"",
	" ",
	" a ",
	"007",
	"1-2",
	"12",
	"1.0",
	"null",
	"TRUE",
	"{}",
	"[1]",
	'""',
	'"a"',
	'"12"',
	"=1+1",
	"'=x",
	"-",
	"a\r\nb",
	"a\nb",
	"\t",
	"\u0000",
	"\ud800",
	"#REF!",
	"1,5",
	"_x0041_",
];
const text = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ maxLength: 4 }));
const key = fc.constantFrom(
	"a",
	"b",
	"a.b",
	"A",
	"",
	"0",
	"__proto__",
	"values",
	"c d",
	"\\",
	"#",
	" e",
	"f\ng",
);
const { json } = fc.letrec((tie) => ({
	json: fc.oneof(
		{ maxDepth: 3 },
		fc.oneof(text, fc.constantFrom(null, true, false, 0, -5, 0.1, 1.125, 1 / 3, 1e21, 1e-7)),
		fc.array(tie("json"), { maxLength: 2 }),
		fc.dictionary(key, tie("json"), { maxKeys: 3 }),
	),
}));

/** Importing changes nothing; and importing to a collection that has the same columns makes every record again. */
async function expectRoundTrip(records, schema, format, settings = {}) {
	const project = shop(records, schema, settings);
	const bytes = exported(project, format);
	expect(await imported(project, bytes, { prune: true })).toMatchObject({ said: [], files: [] });
	const again = await imported(shop(Array.isArray(records) ? [] : {}, schema, settings), bytes);
	expect(again.said.filter((line) => line.includes("error"))).toEqual([]);
	expect(JSON.stringify(again.own, sorted)).toBe(JSON.stringify(Object.values(records), sorted));
}

function sorted(_key, value) {
	const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
	return isObject ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
}

const format = fc.constantFrom("csv", "xlsx");
const RUNS = { numRuns: 60 };

test("any records under a schema that allows anything survive a round trip", async () => {
	const records = fc.array(fc.dictionary(key, json, { maxKeys: 4 }), {
		minLength: 1,
		maxLength: 4,
	});
	await fc.assert(
		fc.asyncProperty(records, format, (all, to) =>
			expectRoundTrip(
				all.map((each, i) => ({ ...each, id: `r${i}` })),
				{},
				to,
			),
		),
		RUNS,
	);
});

test("records of any type, with any keys as ids, survive a round trip", async () => {
	const records = fc.dictionary(
		text.filter((id) => !/^(0|[1-9]\d*)$/.test(id)),
		json,
		{ minKeys: 1, maxKeys: 4 },
	);
	await fc.assert(
		fc.asyncProperty(records, format, (all, to) => expectRoundTrip(all, {}, to, { id: "$key" })),
		RUNS,
	);
});

test.each(["csv", "xlsx"])(
	"awkward text, null, {} and absence survive %s under a strict schema",
	async (to) => {
		const schema = objectOf({
			text: { type: "string" },
			maybe: { type: ["string", "null"] },
			at: { type: ["object", "null"], properties: { x: { type: "number" } } },
		});
		const records = [
			...AWKWARD.map((each) => ({ text: each, maybe: each })),
			{ maybe: null, at: null },
			{ at: {} },
			{ at: { x: -1 } },
			{},
		];
		await expectRoundTrip(
			records.map((each, i) => ({ id: `r${i}`, ...each })),
			schema,
			to,
		);
	},
);

test.each(["csv", "xlsx"])("every digit of a long number survives %s", async (to) => {
	const schema = objectOf({ n: { type: "integer" }, list: { type: "array" } });
	const bytes = exported(
		shop('[{ "id": "a", "n": 9007199254740993, "list": [1.0, 9007199254740993] }]', schema),
		to,
	);
	const { files } = await imported(shop([], schema), bytes);
	expect(files[0].text).toMatch(/"n": 9007199254740993,\s+"list": \[1.0, 9007199254740993\]/);
});

test("every collection of the sample comes back unchanged", async () => {
	const { compilation } = openProject(SAMPLE).value;
	for (const name of compilation.collections.keys()) {
		const { said, files } = await imported(
			compilation,
			exported(compilation, "csv", name),
			{ prune: true },
			name,
		);
		expect({ name, said, files }).toEqual({ name, said: [], files: [] });
	}
});
