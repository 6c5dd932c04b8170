import { WorkingValue } from "../json/apply.ts";
import type { Json } from "../json/value.ts";
import { defaultsFor, type Schema } from "../schema/index.ts";

export function fillDefaults(schema: Schema | undefined, value: Json): Json {
	if (!schema) return value;
	const filled = new WorkingValue(value);
	for (const absent of defaultsFor(schema, value)) filled.apply({ kind: "set", ...absent });
	return filled.toJson();
}
