import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { compile } from "../../core/compile/compile.ts";
import { isError } from "../../core/problem.ts";
import { exportFiles } from "../../exporters/index.ts";

export const REPOSITORY = join(import.meta.dirname, "../..");

/** Texts go in as they are, the rest as JSON. */
export function soundProject(collections, files) {
	const all = { "muster.json": { format: 1, name: "Test", collections }, ...files };
	const texts = Object.entries(all).map(([path, content]) => [
		path,
		typeof content === "string" ? content : JSON.stringify(content, null, 2),
	]);
	const compilation = compile(new Map(texts));
	expect(compilation.problems.filter(isError)).toEqual([]);
	return compilation;
}

/** A project with a file of records, and a schema of one record, for each collection. */
export function projectOf(collections) {
	const entries = Object.entries(collections);
	const settings = entries.map(([name, { schema, records, ...more }], i) => [
		name,
		{ files: `data/${i}.json`, recordSchema: `schemas/${i}.json`, records: "/*", ...more },
	]);
	const files = entries.flatMap(([, { schema = {}, records }], i) => [
		[`schemas/${i}.json`, { $schema: "https://json-schema.org/draft/2020-12/schema", ...schema }],
		[`data/${i}.json`, records],
	]);
	return soundProject(Object.fromEntries(settings), Object.fromEntries(files));
}

export async function exported(compilation, target, audience?) {
	const files = await exportFiles(compilation, { target, audience });
	expect(files).toMatchObject({ ok: true });
	return Object.fromEntries(files.value);
}

export function writeFiles(folder, files) {
	mkdirSync(folder, { recursive: true });
	for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
	return folder;
}

export function load(folder) {
	return import(pathToFileURL(join(folder, "index.ts")).href);
}

const STRICTEST = {
	strict: true,
	noUncheckedIndexedAccess: true,
	exactOptionalPropertyTypes: true,
	noPropertyAccessFromIndexSignature: true,
	noImplicitReturns: true,
	noUnusedLocals: true,
	noUnusedParameters: true,
	verbatimModuleSyntax: true,
	erasableSyntaxOnly: true,
	module: "nodenext",
	target: "es2015",
	types: [],
	noEmit: true,
};

/** What tsc says of every `.ts` file under a folder: nothing, if all is well. */
export function typeErrorsIn(folder, options = {}) {
	writeFiles(folder, {
		"package.json": '{ "type": "module" }',
		"tsconfig.json": JSON.stringify({ compilerOptions: { ...STRICTEST, ...options } }),
	});
	const tsc = join(REPOSITORY, "node_modules/typescript/bin/tsc");
	const run = spawnSync(process.execPath, [tsc, "--pretty", "false"], {
		cwd: folder,
		encoding: "utf8",
	});
	return run.status === 0 ? "" : `tsc failed: ${run.stdout}${run.stderr}`;
}

/**
 * The export holds its data as JSON text, which tsc never reads. This is the same data as code, to
 * put beside `types.ts`, so that tsc proves that the types tell the truth about it.
 */
export function proofOf(content) {
	const lines = Object.entries(content).flatMap(([name, records], c) =>
		records.map((record, r) => {
			const type = `Content[${JSON.stringify(name)}][number]`;
			return `const data${c}_${r} = ${JSON.stringify(record)} as const;\nexport const fits${c}_${r}: ${type} = data${c}_${r};`;
		}),
	);
	return `import type { Content } from "./types.js";\nexport type All = Content;\n${lines.join("\n")}\n`;
}

/** Code that compiles only if each pair of types is the same. The export's types are under `game`. */
export function sameTypes(pairs) {
	const checks = pairs.map(([a, b], i) => `export const same${i}: Same<${a}, ${b}> = true;`);
	return `import type * as game from "./index.js";
type Same<A, B> = 0 extends 1 & A ? false : [A, B] extends [B, A] ? true : false;
${checks.join("\n")}
`;
}
