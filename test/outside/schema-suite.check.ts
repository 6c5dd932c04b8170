import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { compile } from "../../core/compile/compile.ts";
import { createValidatorCache } from "../../core/schema/index.ts";

const SUITE = join(process.env.MUSTER_OUTSIDE_DATA!, "json-schema-test-suite");

const PROJECT = JSON.stringify({
	format: 1,
	name: "Suite",
	collections: { cases: { files: "case.json", schema: "schema.json", id: "$file" } },
});

const AS_IN_A_SMALL_PROJECT = createValidatorCache();
const AS_IN_A_LARGE_ONE = createValidatorCache({ examineFirst: 0 });

/** "valid", "invalid", or "unusable" for a schema that can't be applied. */
function byMuster(schema, data) {
	const verdict = verdictOf(schema, data, AS_IN_A_LARGE_ONE);
	expect(verdictOf(schema, data, AS_IN_A_SMALL_PROJECT), JSON.stringify([schema, data])).toBe(
		verdict,
	);
	return verdict;
}

function verdictOf(schema, data, validators) {
	const sources = new Map([
		["muster.json", PROJECT],
		["schema.json", JSON.stringify(schema)],
		["case.json", JSON.stringify(data)],
	]);
	const errors = compile(sources, { validators }).problems.filter((p) => p.severity === "error");
	if (errors.some(({ code }) => code !== "schema")) return "unusable";
	return errors.length === 0 ? "valid" : "invalid";
}

const compiledByAjv = new Map();

function byAjv(PlainAjv, schema, data) {
	try {
		if (!compiledByAjv.has(schema)) {
			compiledByAjv.set(schema, new PlainAjv({ strict: false, logger: false }).compile(schema));
		}
		return compiledByAjv.get(schema)(data) ? "valid" : "invalid";
	} catch {
		return "unusable";
	}
}

function casesOf(folder) {
	return readdirSync(join(SUITE, folder)).flatMap((file) =>
		JSON.parse(readFileSync(join(SUITE, folder, file), "utf8")).flatMap((group) =>
			group.tests.map(({ description, data, valid }) => ({
				name: `${file}: ${group.description}: ${description}`,
				schema: group.schema,
				data,
				expected: valid ? "valid" : "invalid",
			})),
		),
	);
}

/** Muster checks formats, so it differs where the suite wants a malformed value let through. */
const takesFormatAsAnnotation = ({ name }) => /^format\.json: .* only an annotation/.test(name);

test.each([
	["draft7", Ajv],
	["draft2020-12", Ajv2020],
])("Muster passes every case of %s that plain Ajv passes", (folder, PlainAjv) => {
	const results = casesOf(folder).map((one) => ({
		...one,
		musterPasses: byMuster(one.schema, one.data) === one.expected,
		ajvPasses: byAjv(PlainAjv, one.schema, one.data) === one.expected,
	}));
	const count = (holds) => results.filter(holds).length;
	console.info(
		`${folder}: of ${results.length} cases Muster passes ${count((r) => r.musterPasses)}`,
		`and plain Ajv ${count((r) => r.ajvPasses)}; ${count(takesFormatAsAnnotation)} take format as an annotation.`,
	);

	expect(count((r) => r.ajvPasses)).toBeGreaterThan(results.length * 0.9);
	const lost = results.filter((r) => r.ajvPasses && !r.musterPasses && !takesFormatAsAnnotation(r));
	expect(lost.map(({ name }) => name)).toEqual([]);
});
