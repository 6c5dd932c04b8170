// From the words of a name to a way through any record.
import type { Json } from "../../json/value.ts";
import { reachedFrom } from "../../schema/schema.ts";
import { closestName, didYouMean } from "../../suggest.ts";
import { fail } from "../fault.ts";
import { inWords } from "../kinds.ts";
import type { Span, Word } from "../syntax.ts";
import {
	keysOf,
	type Member,
	memberOf,
	referredRoots,
	restrictionsIn,
	restrictionsOfRecords,
} from "./members.ts";
import type { Mention } from "./notes.ts";
import type { Place } from "./place.ts";
import { anyOf, kindOf, kindsInWords, type ResultType } from "./result-type.ts";
import type { Prepared, Site } from "./site.ts";
import { type Frame, innerSpot, isFlawed, referent, type Spot } from "./spot.ts";

export interface Route {
	/** Several, after a reference into several collections. */
	readonly places: readonly Place[];
	readonly canBeBlank: boolean;
	/** Undefined for a blank. */
	follow(frame: Frame): Spot | undefined;
}

export interface Step extends Word {
	/** How a new name for it would be written. */
	readonly rewrite: Mention["rewrite"];
}

/** The places whose members a next word may name: these, and the records that they refer to. */
export function holdersAt(site: Pick<Site, "ground">, places: readonly Place[]): Place[] {
	return [...new Set(places.flatMap((place) => [place, ...referredRoots(site.ground, place)]))];
}

export function keysAt(site: Pick<Site, "ground">, places: readonly Place[]): string[] {
	return [...new Set(holdersAt(site, places).flatMap((holder) => keysOf(site.ground, holder)))];
}

/** Undefined if nothing there has that name. */
export function tryStep(site: Site, from: Route, step: Step): Route | undefined {
	const { ground, notes } = site;
	const members = new Map<Place, Member>();
	for (const holder of holdersAt(site, from.places)) {
		const member = memberOf(ground, holder, step.text);
		if (!member) continue;
		members.set(holder, member);
		notes.restrictions.push(...member.restrictions);
		if (!from.places.includes(holder)) notes.restrictions.push(...restrictionsOfRecords(holder));
		const of = {
			kind: "field",
			collection: holder.collection.name,
			path: member.place.path,
		} as const;
		notes.mentions.push({ start: step.start, end: step.end, of, rewrite: step.rewrite });
	}
	if (members.size === 0) return undefined;
	const isSure = (place: Place): boolean => {
		const reached = place.references.length > 0 ? referredRoots(ground, place) : [place];
		const canMeanNothing =
			place.references.length > 0 &&
			(place.isForked || place.references.some(({ none }) => none.length > 0));
		return (
			!canMeanNothing && reached.every((holder) => members.get(holder)?.place.canBeBlank === false)
		);
	};
	return {
		places: [...members.values()].map(({ place }) => place),
		canBeBlank: from.canBeBlank || !from.places.every(isSure),
		follow(frame) {
			const spot = from.follow(frame);
			const isReference =
				spot && typeof spot.value !== "object" && spot.place.references.length > 0;
			const holder = isReference ? referent(ground, spot, step) : spot;
			const member = holder && members.get(holder.place);
			return member && spotOf(holder, member, step);
		},
	};
}

/** `name` is what the designer wrote before the step. */
export function takeStep(site: Site, from: Route, step: Step, name: string): Route {
	const route = tryStep(site, from, step);
	if (route) return route;
	const holders = holdersAt(site, from.places);
	const isEcho =
		holders.some(({ collection }) => !collection.recordSchema) ||
		from.places.some(({ references }) =>
			references.some(({ to }) => site.ground.collectionsNamed(to).length < Math.max(1, to.length)),
		);
	const isList = from.places.every(({ kinds }) => kinds.join() === "array");
	const advice = isList
		? ` It is a list: write sum(${name}, ${step.text}), or ${name}.0.${step.text} for its first.`
		: didYouMean(closestName(step.text, keysAt(site, from.places)));
	return fail(step, `'${name}' has no part called '${step.text}'.${advice}`, { isEcho });
}

export function typeOfRoute({ places, canBeBlank }: Route): ResultType {
	return { ...anyOf(places), canBeBlank };
}

/** The value at a route's end, with all that is inside it. */
export function valueOfRoute({ notes }: Site, route: Route): Prepared {
	notes.restrictions.push(
		...restrictionsIn(reachedFrom(route.places.flatMap(({ possible }) => possible))),
	);
	return { type: typeOfRoute(route), read: (frame) => route.follow(frame)?.value ?? undefined };
}

export function spotOf(holder: Spot, member: Member, word: Word): Spot | undefined {
	const value = member.pick(holder, word);
	if (value === undefined || value === null) return undefined;
	if (!member.place.kinds.includes(kindOf(value))) misfit(holder, member.place, value, word);
	return member.role === "whole"
		? { ...holder, value }
		: innerSpot(holder, word.text, member.place, value);
}

function misfit(holder: Spot, { kinds }: Place, value: NonNullable<Json>, where: Span): never {
	const message = `This should be ${kindsInWords(kinds) || "empty"}, but is ${inWords(value)}.`;
	return fail(where, message, { isEcho: isFlawed(holder) });
}
