import { isArray, type Json } from "../../json/value.ts";
import type { FieldShape } from "../field.ts";
import { includesValue, isForbidden, Outline } from "../outline.ts";
import { blankOf } from "./blank.ts";
import { choicesOf } from "./choices.ts";
import { type Context, type Place, placeIn } from "./place.ts";

export function listShape(place: Place, context: Context): FieldShape {
	const { outline, value } = place;
	const list = isArray(value) ? value : [];
	const next = outline.member(list.length);
	const { tupleLength } = outline;
	// A tuple that says nothing of what follows it doesn't invite more.
	const isClosed = isForbidden(next) || (tupleLength > 0 && next === Outline.ANYTHING);
	const isFull = isClosed || outline.numbers("maxItems").some((most) => list.length >= most);
	const choices = choicesOf(next);
	const unique = outline.keyword("uniqueItems") === true;
	const unused = unique ? choices?.filter(({ value }) => !includesValue(list, value)) : undefined;
	const newItem = unused ? unused[0]?.value : newItemOf(next, list.at(-1));
	return {
		kind: "list",
		items: list.map((_, index) => context.describe(placeIn(place, index, true))),
		newItem: isFull ? undefined : newItem,
		minItems: Math.max(0, ...outline.numbers("minItems")),
		maxItems: Math.min(isForbidden(next) ? list.length : Infinity, ...outline.numbers("maxItems")),
		choices,
		unique,
		...(tupleLength > 0 && { tupleLength }),
	};
}

/** Where the schema is silent, the element before is the best guide. */
function newItemOf(outline: Outline, last: Json | undefined): Json {
	return outline === Outline.ANYTHING && last !== undefined ? last : blankOf(outline);
}
