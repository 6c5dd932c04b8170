import { isId } from "../../compile/marks.ts";
import type { Literal } from "../../json/literal.ts";
import type { Path } from "../../json/pointer.ts";
import { areMaps } from "../../schema/infer/maps.ts";
import { sortSamples, valuesByKey } from "../../schema/infer/samples.ts";
import { vocabulary, wordsOf } from "../names.ts";

/** A place in a collection's records that holds nothing but what could be ids. */
export interface Mention {
	readonly place: Path;
	/** An object's keys are meant, and not a value. */
	readonly keys: boolean;
	/** How often each is used. */
	readonly uses: ReadonlyMap<string, number>;
	readonly areNumbers: boolean;
	/** What its name says it holds: "item", for `itemId` and for `/items/0/name`. */
	readonly subject: readonly string[];
	/** Named as an id, or one of several, as references are and amounts seldom. */
	readonly isIdLike: boolean;
}

const DEEPEST = 12;

const isPointerWord = vocabulary("id ref reference key uid guid uuid code");
const isNameWord = vocabulary("name type list");

export function mentionsIn(values: readonly Literal[], place: Path = []): Mention[] {
	if (place.length > DEEPEST) return [];
	const { objects, lists, texts, numbers, hasBoolean } = sortSamples(values);
	const items = lists.flat();
	// A reference at a place takes in a list there too.
	const hasOwn = texts.length + numbers.length > 0;
	const own = hasOwn ? [...texts, ...numbers, ...items.filter(isScalar)] : [];
	const deeper = hasOwn ? items.filter((item) => !isScalar(item)) : items;
	const byKey = valuesByKey(objects);
	const isMap = areMaps(objects);
	const members = isMap ? [...deeper, ...[...byKey.values()].flat()] : deeper;
	const fields = isMap ? [] : [...byKey].filter(([key]) => key !== "*");
	return [
		...(hasBoolean ? [] : mentionOf(place, false, own)),
		...(place.length > 0
			? mentionOf(
					place,
					true,
					objects.flatMap((object) => [...object.keys()]),
				)
			: []),
		...(members.length > 0 ? mentionsIn(members, [...place, "*"]) : []),
		...fields.flatMap(([key, inner]) => mentionsIn(inner, [...place, key])),
	];
}

function isScalar(value: Literal): boolean {
	return typeof value !== "object";
}

function mentionOf(place: Path, keys: boolean, values: readonly Literal[]): Mention[] {
	const uses = new Map<string, number>();
	for (const value of values) {
		if (typeof value === "object" || !isId(value)) return [];
		uses.set(String(value), (uses.get(String(value)) ?? 0) + 1);
	}
	if (uses.size === 0) return [];
	const names = place.filter((step) => step !== "*").map((step) => wordsOf(String(step)));
	const telling = names.map((words) =>
		words.filter((word) => !isPointerWord(word) && !isNameWord(word)),
	);
	return [
		{
			place,
			keys,
			uses,
			areNumbers: [...uses.keys()].every((key) => /^(-?\d+)?$/.test(key)),
			subject: telling.findLast((words) => words.length > 0) ?? [],
			isIdLike: keys || place.at(-1) === "*" || isPointerWord(names.at(-1)?.at(-1)),
		},
	];
}
