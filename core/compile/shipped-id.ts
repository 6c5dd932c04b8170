import { type Literal, NumberText, propertiesOf } from "../json/literal.ts";
import { child } from "../json/value.ts";
import type { CollectionSettings } from "../project/project.ts";
import type { ContentRecord } from "./compilation.ts";

export type Id = string | number;

export interface ShippedRecord {
	/** A number where the exported record holds it as one, unless a double would round it. */
	readonly id: Id;
	/** Resolved, with defaults filled in, and numbers and key order as typed. */
	readonly literal: Literal;
	/** The record had no room for its id, so `literal` is `{ id, value }`. */
	readonly wrapped: boolean;
}

/** A record as a game gets it: one whose id is its key or its file is given that id. */
export function withId(
	record: ContentRecord,
	literal: Literal,
	source: CollectionSettings["id"],
): ShippedRecord {
	if (typeof source !== "string") {
		const [property = "", ...others] = source;
		const own = others.length === 0 ? child(record.value, property) : undefined;
		const isNumber = typeof own === "number" && `${own}` === record.id;
		return { id: isNumber ? own : record.id, literal, wrapped: false };
	}
	const index = source === "$key" ? record.path.at(-1) : undefined;
	const id = typeof index === "number" ? index : record.id;
	const properties = propertiesOf(literal);
	if (properties && !properties.has("id")) {
		return { id, literal: new Map([["id", id], ...properties]), wrapped: false };
	}
	const own = idIn(properties?.get("id"));
	if (own !== undefined && `${own}` === record.id) return { id: own, literal, wrapped: false };
	return { id, literal: new Map(Object.entries({ id, value: literal })), wrapped: true };
}

/** The literal as an id or another unique key, if it can be one. */
export function idIn(literal: Literal | undefined): Id | undefined {
	if (literal instanceof NumberText) return Number(literal.text);
	return typeof literal === "string" || typeof literal === "number" ? literal : undefined;
}
