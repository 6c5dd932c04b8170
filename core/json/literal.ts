import type { Json } from "./value.ts";

/** A number as it was typed, such as `1.0` or `9007199254740993`, which a double would change. */
export class NumberText {
	readonly text: string;

	constructor(text: string) {
		this.text = text;
	}
}

/**
 * JSON that can remember how it was written: a number's text, and (as a Map) the order of keys
 * that JavaScript would sort. Plain JSON is a literal too.
 */
export type Literal = Json | NumberText | readonly Literal[] | LiteralMap;

export type LiteralMap = ReadonlyMap<string, Literal>;

export function isList(literal: Literal | undefined): literal is readonly Literal[] {
	return Array.isArray(literal);
}

function isMap(literal: Literal | undefined): literal is LiteralMap {
	return literal instanceof Map;
}

/** An object's properties in order, whichever way it is held; undefined for any other value. */
export function propertiesOf(literal: Literal | undefined): LiteralMap | undefined {
	if (isMap(literal)) return literal;
	if (typeof literal !== "object" || literal === null) return undefined;
	if (isList(literal) || literal instanceof NumberText) return undefined;
	return new Map(Object.entries(literal));
}

export function toJson(literal: Literal): Json {
	if (literal instanceof NumberText) return Number(literal.text);
	if (isList(literal)) return literal.map(toJson);
	if (!isMap(literal)) return literal;
	return Object.fromEntries([...literal].map(([key, value]) => [key, toJson(value)]));
}
