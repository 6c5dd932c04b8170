import { compile } from "../../core/compile/compile.ts";

/** Sources from files given as text, or as values to print. */
export function sourcesOf(files) {
	const text = (content) =>
		typeof content === "string" ? content : JSON.stringify(content, null, 2);
	return new Map(Object.entries(files).map(([path, content]) => [path, text(content)]));
}

export function compileProject(collections, files) {
	return compile(sourcesOf({ "muster.json": { format: 1, collections }, ...files }));
}

/** Each problem as `severity code file pointer`. */
export function summary({ problems }) {
	return problems.map(({ severity, code, file, pointer }) =>
		`${severity} ${code} ${file} ${pointer}`.trim(),
	);
}

export const UNIT_SCHEMA = {
	type: "object",
	required: ["id", "health"],
	additionalProperties: false,
	properties: {
		id: { type: ["string", "integer"] },
		health: { type: "number", minimum: 0 },
		speed: { type: "number", default: 5 },
		attack: {
			type: "object",
			properties: { range: { type: "number" }, damage: { type: "number" } },
		},
		tags: { type: "array" },
		weapon: { type: ["string", "integer", "null"], "x-ref": "weapons" },
	},
};

const COLLECTIONS = {
	units: { files: "units/*.json", recordSchema: "unit.json", records: "/*" },
	weapons: { files: "weapons.json", recordSchema: "any.json", records: "/*" },
};

/** A small game: lists of units, which may refer to weapons. */
export function game(files, settings = {}) {
	return compileProject(
		{ ...COLLECTIONS, units: { ...COLLECTIONS.units, ...settings } },
		{ "unit.json": UNIT_SCHEMA, "any.json": {}, "weapons.json": [{ id: "sword" }], ...files },
	);
}
