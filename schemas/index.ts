// Generated from schemas/ by `npm run generate`. Do not edit.

import itemSchema from "./item.json" with { type: "json" };

type Json = null | boolean | number | string | readonly Json[] | JsonObject;

interface JsonObject {
	readonly [key: string]: Json;
}

/** TypeScript infers `key?: undefined` in a list of unlike objects, which JSON never holds. */
function isJsonObject(schema: object): schema is JsonObject {
	return !Array.isArray(schema);
}

const imported: readonly object[] = [itemSchema];

export const BUILT_IN_SCHEMAS: readonly JsonObject[] = imported.filter(isJsonObject);
