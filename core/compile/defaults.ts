import { applyOperation } from "../json/apply.ts";
import type { Json } from "../json/value.ts";
import { defaultsFor, type Schema } from "../schema/index.ts";

export function fillDefaults(schema: Schema | undefined, value: Json): Json {
	if (!schema) return value;
	return defaultsFor(schema, value).reduce((filled, absent) => {
		const result = applyOperation(filled, { kind: "set", ...absent });
		return result.ok ? result.value : filled;
	}, value);
}
