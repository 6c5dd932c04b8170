import { isObject } from "../../json/value.ts";
import type { Field, FieldShape } from "../field.ts";
import { memberLabel } from "../labels.ts";
import { isForbidden, Outline, requiredKeys } from "../outline.ts";
import { requiredWith } from "../schema.ts";
import { conditionsOf, inConditionOrder } from "./conditions.ts";
import { keyRuleOf, newEntryOf } from "./keys.ts";
import { type Context, type Place, placeIn } from "./place.ts";

export function objectShape(place: Place, context: Context): FieldShape {
	const { outline, value } = place;
	const present = new Set(isObject(value) ? Object.keys(value) : []);
	const required = requiredAmong(outline, present);
	const { barred, homes } = conditionsOf(outline);
	const isOut = (key: string) => barred.has(key) || isForbidden(outline.member(key));
	const listed = new Set([...outline.namedKeys, ...required]);
	const isWaiting = (key: string) =>
		homes.has(key) && (isOut(key) || outline.member(key) === Outline.ANYTHING);
	const others = [...present].filter((key) => !listed.has(key));
	const named = [
		...[...listed].filter((key) => present.has(key) || !isOut(key)),
		...others.filter(isWaiting),
	];
	const extraKeys = others.filter((key) => !isWaiting(key));

	function describeNamed(key: string): Field {
		const member = placeIn(place, key, required.has(key));
		if (listed.has(key) && !isOut(key)) return context.describe(member);
		// It is shown as it would be if it applied, so that its value can still be read and changed.
		const home = homes.get(key) ?? outline;
		const asleep = { outline: unforbidden(home.member(key)), label: memberLabel(home, key) };
		return { ...context.describe({ ...member, ...asleep }), dormant: true };
	}

	// Only one default deep, since a schema may hold itself.
	const isDefault =
		value === undefined && !place.isInDefault && isObject(outline.keyword("default"));
	const isFull = outline.numbers("maxProperties").some((most) => present.size >= most);
	const keyRule = keyRuleOf(outline);
	return {
		kind: "object",
		fields:
			isObject(value) || isDefault
				? [
						...inConditionOrder(outline, named).map(describeNamed),
						...extraKeys.map((key) => context.describe(strayOrEntry(placeIn(place, key, false)))),
					]
				: [],
		extraKeys,
		newEntry: isFull ? undefined : newEntryOf(outline),
		...(keyRule && { keyRule }),
	};
}

/** With those that `dependentRequired` adds for the keys that are there. */
function requiredAmong(outline: Outline, present: ReadonlySet<string>): ReadonlySet<string> {
	const demanding = outline.schemas.filter(({ keywords }) => keywords.has("dependentRequired"));
	const added = demanding.flatMap((schema) => [...present].flatMap((k) => requiredWith(schema, k)));
	return new Set([...requiredKeys(outline), ...added]);
}

function strayOrEntry(place: Place): Place {
	return { ...place, outline: unforbidden(place.outline) };
}

function unforbidden(outline: Outline): Outline {
	if (!isForbidden(outline)) return outline;
	const allowing = outline.roots.filter((root) => !isForbidden(Outline.of(root)));
	return allowing.reduce((all, root) => all.with(root), Outline.ANYTHING);
}
