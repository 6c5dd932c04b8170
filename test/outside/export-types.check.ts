// The JSON Schema Test Suite is a store of odd schemas. Each should get types that compile.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { compile } from "../../core/compile/compile.ts";
import { isError } from "../../core/problem.ts";
import { exported, proofOf, typeErrorsIn, writeFiles } from "../exporters/exported.ts";
import { scratchFolder } from "../scratch-folder.ts";

const SUITE = join(process.env.MUSTER_OUTSIDE_DATA, "json-schema-test-suite");

const DIALECTS = {
	draft7: "http://json-schema.org/draft-07/schema#",
	"draft2020-12": "https://json-schema.org/draft/2020-12/schema",
};

/** A project whose records hold the group's valid values, each under the group's schema. */
function projectFor({ schema, tests }, $schema) {
	const collections = { cases: { files: "cases.json", recordSchema: "case.json", records: "/*" } };
	const files = {
		"muster.json": { format: 1, name: "Suite", collections },
		"case.json": { properties: { data: { $ref: "schema.json" } } },
		"schema.json": typeof schema === "object" ? { $schema, ...schema } : schema,
		"cases.json": tests.filter(({ valid }) => valid).map(({ data }, id) => ({ id, data })),
	};
	return compile(
		new Map(Object.entries(files).map(([path, json]) => [path, JSON.stringify(json)])),
	);
}

/** Its value has only keys that the schema allows but does not name, which tsc takes for a slip. */
const NO_NAMED_KEY = "draft2020-12/dynamicRef.json-10";

/** An export takes `properties` or `items` with no `type` to mean one; the suite's values do not. */
function leavesTypeUnsaid(schema) {
	if (typeof schema !== "object" || schema === null) return false;
	const implies = Object.keys(schema).some((key) =>
		/^(pattern|additional|prefix)?(properties|items)$/i.test(key),
	);
	return (implies && !schema.type) || Object.values(schema).some(leavesTypeUnsaid);
}

test.each(Object.entries(DIALECTS))(
	"every usable %s schema gets types that compile, and that its values fit",
	async (draft, $schema) => {
		const root = scratchFolder();
		let exports = 0;
		for (const file of globSync(`**/${draft}/*.json`, { cwd: SUITE })) {
			for (const [index, group] of JSON.parse(readFileSync(join(SUITE, file), "utf8")).entries()) {
				const name = `${file}-${index}`;
				const project = projectFor(group, $schema);
				if (project.problems.some(isError)) continue;
				const { records } = JSON.parse((await exported(project, "json"))["cases.json"]);
				writeFiles(join(root, name), {
					...(await exported(project, "typescript")),
					"proof.ts": proofOf({
						cases: leavesTypeUnsaid(group.schema) || name === NO_NAMED_KEY ? [] : records,
					}),
				});
				exports++;
			}
		}
		expect(exports).toBeGreaterThan(200);
		expect(typeErrorsIn(root)).toBe("");
	},
);
