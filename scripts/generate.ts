// Writes the files that follow from schemas/. With --check, only says whether they are stale.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { compile } from "json-schema-to-typescript";
import {
	child,
	children,
	isArray,
	isObject,
	type Json,
	type JsonObject,
} from "../core/json/value.ts";

const BANNER = "// Generated from schemas/ by `npm run generate`. Do not edit.\n";

const pascal = (text: string): string =>
	text.replace(/(?:^|[^A-Za-z0-9]+)(.?)/g, (_, first: string) => first.toUpperCase());

const files = readdirSync("schemas")
	.filter((file) => file.endsWith(".json"))
	.sort();
const schemas = files.map(
	(file): JsonObject => JSON.parse(readFileSync(`schemas/${file}`, "utf8")),
);
const typeNames = new Map(schemas.map((schema) => [schema.$id, pascal(String(schema.title))]));

function targetOf(ref: string, root: JsonObject): { name: string; schema: Json | undefined } {
	const [id, pointer] = ref.split("#");
	const home = id ? schemas.find((schema) => schema.$id === id) : root;
	const key = pointer?.match(/^\/\$defs\/([^/]+)$/)?.[1];
	const schema = key ? child(home?.$defs, key) : home;
	if (!home || !schema || (pointer && !key)) {
		throw new Error(`${root.$id}: ${ref} is neither a built-in schema nor one of its $defs.`);
	}
	return { name: `${typeNames.get(home.$id)}${pascal(key ?? "")}`, schema };
}

const declarations = new Map<string, JsonObject>();

function declare(name: string, schema: Json, root: JsonObject): string {
	if (declarations.has(name)) throw new Error(`Two schemas would both be named ${name}.`);
	declarations.set(name, {});
	declarations.set(name, simplify(schema, name, root));
	return name;
}

function elementType(items: Json, name: string, root: JsonObject): string {
	const {
		$ref,
		type,
		enum: values,
	} = isObject(items) ? items : { $ref: null, type: null, enum: null };
	if (typeof $ref === "string") return targetOf($ref, root).name;
	if (!values && (type === "string" || type === "number" || type === "boolean")) return type;
	return type === "integer" ? "number" : declare(`${name}Item`, items, root);
}

function hasDefault(schema: Json | undefined, root: JsonObject): boolean {
	const ref = child(schema, "$ref");
	if (child(schema, "default") !== undefined) return true;
	return typeof ref === "string" && child(targetOf(ref, root).schema, "default") !== undefined;
}

function simplify(schema: Json, name: string, root: JsonObject): JsonObject {
	if (!isObject(schema)) return { tsType: schema ? "unknown" : "never" };
	const unit = schema["x-unit"] ? ` In ${schema["x-unit"]}.` : "";
	const simple: Record<string, Json> = {};
	if (schema.description) simple.description = `${schema.description}${unit}`;
	if (typeof schema.$ref === "string")
		return { ...simple, tsType: targetOf(schema.$ref, root).name };
	if (schema.type === "array") {
		return { ...simple, tsType: `readonly ${elementType(schema.items ?? true, name, root)}[]` };
	}
	for (const keyword of ["type", "enum", "const"]) {
		const value = schema[keyword];
		if (value !== undefined) simple[keyword] = value;
	}
	for (const keyword of ["oneOf", "anyOf", "allOf"]) {
		const branches = children(schema[keyword])
			.map(([index, branch]) =>
				simplify(branch, `${name}${pascal(String(child(branch, "title") ?? index))}`, root),
			)
			.filter((branch) => Object.keys(branch).some((key) => key !== "description"));
		if (branches.length > 0) simple[keyword] = branches;
	}
	if (schema.properties) {
		const fields = children(schema.properties);
		simple.properties = Object.fromEntries(
			fields.map(([key, field]) => [key, simplify(field, name + pascal(`${key}`), root)]),
		);
		const required = isArray(schema.required) ? schema.required : [];
		simple.required = fields
			.filter(([key, field]) => required.includes(key) || hasDefault(field, root))
			.map(([key]) => key);
	}
	if (isObject(schema.additionalProperties)) {
		simple.additionalProperties = simplify(schema.additionalProperties, `${name}Value`, root);
	}
	return simple;
}

async function contentTypes(): Promise<string> {
	const properties: Record<string, Json> = {};
	for (const schema of schemas) {
		const name = declare(pascal(String(schema.title)), schema, schema);
		for (const [key, part] of children(schema.$defs))
			declare(name + pascal(`${key}`), part, schema);
		const collection = schema["x-collection"];
		if (typeof collection === "string") properties[collection] = { tsType: `readonly ${name}[]` };
	}
	const description =
		"What simulations read: each built-in collection's records, defaults filled in.";
	declarations.set("Content", { type: "object", description, properties });
	const options = { bannerComment: "", format: false, additionalProperties: false };
	const texts = await Promise.all(
		[...declarations].map(([name, type]) => compile(type, name, options)),
	);
	return texts
		.join("\n")
		.replace(/^([\w$]+\??:|"[^"]*"\??:|\[k: string\]:)/gm, "readonly $1")
		.replace(/\/\*\*\n \* (.*)\n \*\//g, "/** $1 */");
}

function schemaIndex(): string {
	const names = files.map(
		(file) => `${pascal(file.slice(0, -5)).replace(/^./, (c) => c.toLowerCase())}Schema`,
	);
	const imports = files.map(
		(file, i) => `import ${names[i]} from "./${file}" with { type: "json" };`,
	);
	return `${imports.join("\n")}

type Json = null | boolean | number | string | readonly Json[] | JsonObject;

interface JsonObject {
	readonly [key: string]: Json;
}

/** TypeScript infers \`key?: undefined\` in a list of unlike objects, which JSON never holds. */
function isJsonObject(schema: object): schema is JsonObject {
	return !Array.isArray(schema);
}

const imported: readonly object[] = [${names.join(", ")}];

export const BUILT_IN_SCHEMAS: readonly JsonObject[] = imported.filter(isJsonObject);
`;
}

function tidy(file: string, text: string): string {
	const biome = [
		"node_modules/@biomejs/biome/bin/biome",
		"check",
		"--write",
		`--stdin-file-path=${file}`,
	];
	return execFileSync(process.execPath, biome, { input: `${BANNER}\n${text}`, encoding: "utf8" });
}

const outputs = {
	"schemas/index.ts": schemaIndex(),
	"sim/generated/content.ts": await contentTypes(),
};
for (const [file, draft] of Object.entries(outputs)) {
	const text = tidy(file, draft);
	if (existsSync(file) && readFileSync(file, "utf8") === text) continue;
	if (process.argv.includes("--check")) {
		console.error(`${file} is stale. Run \`npm run generate\`.`);
		process.exitCode = 1;
	} else {
		mkdirSync(dirname(file), { recursive: true });
		writeFileSync(file, text);
	}
}
