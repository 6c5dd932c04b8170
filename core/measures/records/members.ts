// What one word of a name may mean: a derived column, a field, or a record's id or whole value.
import { child, isObject, type Json } from "../../json/value.ts";
import { membersAt } from "../../schema/members.ts";
import { Outline } from "../../schema/outline.ts";
import { inPlaceOf, reachedFrom, type Schema, textsIn } from "../../schema/schema.ts";
import type { Span } from "../syntax.ts";
import type { Audiences, Ground } from "./ground.ts";
import { describesKey, memberPlace, namedKeysOf, type Place } from "./place.ts";
import type { ResultType } from "./result-type.ts";
import { isKeySeen, seenKeysOf } from "./seen-keys.ts";
import { filledRecord, type Spot } from "./spot.ts";

export interface Member {
	readonly place: Place;
	readonly role: "column" | "field" | "id" | "whole";
	readonly restrictions: readonly Audiences[];
	pick(holder: Spot, where: Span): Json | undefined;
}

export function memberOf(ground: Ground, holder: Place, key: string): Member | undefined {
	const { collection, path } = holder;
	if (path.length === 0 && ground.columns.namesIn(collection.name).includes(key)) {
		const { type, restrictions, valueAt } = ground.columns.find(collection.name, key);
		return { place: unwritten(holder, key, type), role: "column", restrictions, pick: valueAt };
	}
	if (key === "id" && hasUnwrittenId(holder)) return idMember(holder);
	if (!describesKey(holder, key) && !isKeySeen(holder, key)) return undefined;
	const place = memberPlace(holder, key);
	// A branch that does not name the key may hide it among its other keys.
	const asOtherKey = holder.possible.flatMap((schema) => membersAt(schema, key));
	return {
		place,
		role: "field",
		restrictions: restrictionsIn([...place.possible, ...reachedFrom(asOtherKey, inPlaceOf)]),
		pick: pickerOf(holder, place, key),
	};
}

/** Defaults are filled in on the way out of a record's root, and only for a field that may need them. */
function pickerOf(holder: Place, place: Place, key: string): Member["pick"] {
	const hasDefaults = [...reachedFrom(place.possible)].some(({ keywords }) =>
		keywords.has("default"),
	);
	if (holder.path.length > 0 || !hasDefaults) return (spot) => child(spot.value, key);
	const given = place.sure.keyword("default");
	const isPlain = !place.isForked && holder.sure.namedKeys.has(key) && typeof given !== "object";
	return (spot) => {
		const own = child(spot.value, key);
		if (own !== undefined && typeof own !== "object") return own;
		return own === undefined && isPlain && isObject(spot.value)
			? given
			: child(filledRecord(spot), key);
	};
}

/** `value`: a record or an element that has no fields to name. */
export function wholeMember(holder: Place): Member {
	const pick = (spot: Spot) => (spot.holder ? spot.value : filledRecord(spot));
	return { place: holder, role: "whole", restrictions: [], pick };
}

export function keysOf(ground: Ground, holder: Place): string[] {
	const columns = holder.path.length === 0 ? ground.columns.namesIn(holder.collection.name) : [];
	const id = hasUnwrittenId(holder) ? ["id"] : [];
	return [...new Set([...id, ...namedKeysOf(holder), ...seenKeysOf(holder), ...columns])];
}

/** The roots of the records that a place may refer to. */
export function referredRoots(ground: Ground, { references }: Place): Place[] {
	return ground
		.collectionsNamed(references.flatMap(({ to }) => to))
		.map((collection) => ground.rootOf(collection));
}

export function restrictionsIn(schemas: Iterable<Schema>): Audiences[] {
	return [...schemas].flatMap(({ keywords }) =>
		keywords.has("x-only") ? [textsIn(keywords.get("x-only"))] : [],
	);
}

/** What keeps an audience from a collection, or from some of its records. */
export function restrictionsOfRecords({ collection: { settings }, possible }: Place): Audiences[] {
	return [...(settings.only ? [settings.only] : []), ...restrictionsIn(possible)];
}

export function isIdPlace({
	collection: {
		settings: { id },
	},
	path,
}: Place): boolean {
	return path.length === 1 && (typeof id === "string" ? path[0] === "id" : id.join() === path[0]);
}

/** An id that is a key or a file's name. */
export function hasUnwrittenId(place: Place): boolean {
	const isOutside = typeof place.collection.settings.id === "string";
	return place.path.length === 0 && isOutside && !namedKeysOf(place).includes("id");
}

function idMember(holder: Place): Member {
	const { id: source } = holder.collection.settings;
	const kinds = source === "$key" ? (["number", "string"] as const) : (["string"] as const);
	const pick = ({ record: { id, path } }: Spot) => (source === "$key" ? path.at(-1) : id);
	return {
		place: unwritten(holder, "id", { kinds, canBeBlank: false }),
		role: "id",
		restrictions: [],
		pick,
	};
}

function unwritten({ collection }: Place, key: string, type: ResultType): Place {
	return {
		collection,
		path: [key],
		sure: Outline.ANYTHING,
		possible: [],
		isForked: false,
		references: [],
		...type,
	};
}
