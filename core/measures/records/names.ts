import { fail } from "../fault.ts";
import { unknownName } from "../scope.ts";
import type { Name, Word } from "../syntax.ts";
import { writtenName } from "../tokens.ts";
import { wholeMember } from "./members.ts";
import { keysAt, type Route, type Step, spotOf, takeStep, tryStep } from "./route.ts";
import type { Level, Site } from "./site.ts";

/** The record that is measured, for where an element has a field of the same name. */
export const THIS = "this";
/** An element or a record that is a plain value or a list. */
export const WHOLE = "value";

/** A name means what it does for the innermost element that knows it, or else for the record. */
export function routeOfName(site: Site, name: Name): Route {
	const { notes } = site;
	const [first, ...others] = name.steps;
	const { level, route: start } = startOf(site, first);
	let route = start;
	let path = ownPath(start);
	let hasLeft = false;
	for (const word of others) {
		hasLeft ||= route.places.some(({ references }) => references.length > 0);
		route = takeStep(site, route, stepOf(word), notes.text.slice(first.start, word.start - 1));
		if (!hasLeft) path = ownPath(route);
	}
	notes.names.push({ start: first.start, end: others.at(-1)?.end ?? first.end, level, path });
	notes.places.set(name, route.places);
	return route;
}

function startOf(site: Site, word: Word): { level: number; route: Route } {
	const levels = [...site.levels.entries()].reverse();
	for (const [level, { places }] of levels) {
		const here = routeTo(level, places);
		const route =
			tryStep(site, here, stepOf(word)) ?? (word.text === WHOLE ? wholeOf(here, word) : undefined);
		if (route) return { level, route };
	}
	const [record] = site.levels;
	if (word.text === THIS && record) return { level: 0, route: routeTo(0, record.places) };
	const places = site.levels.flatMap((level) => level.places);
	if (places.some(({ collection }) => !collection.recordSchema)) {
		fail(word, `'${word.text}' can't be looked up until the schema is mended.`, { isEcho: true });
	}
	return unknownWord(site, word, keysAt(site, places));
}

function unknownWord({ notes, functions }: Site, word: Word, known: readonly string[]): never {
	const after = notes.text.slice(word.start);
	const meant = known.find(
		(key) => key.length > word.text.length && key !== writtenName(key) && after.startsWith(key),
	);
	if (meant !== undefined)
		fail(word, `Put this field's name between backticks: ${writtenName(meant)}.`);
	return unknownName(word, known, functions);
}

function routeTo(level: number, places: Level["places"]): Route {
	return { places, canBeBlank: false, follow: (frame) => frame[level] };
}

export function hasWholeValue(places: Level["places"]): boolean {
	return places.some(({ kinds }) => kinds.some((kind) => kind !== "object"));
}

function wholeOf(from: Route, word: Word): Route | undefined {
	if (!hasWholeValue(from.places)) return undefined;
	return {
		places: from.places,
		canBeBlank: from.places.some(({ canBeBlank }) => canBeBlank),
		follow(frame) {
			const spot = from.follow(frame);
			return spot && spotOf(spot, wholeMember(spot.place), word);
		},
	};
}

function stepOf(word: Word): Step {
	return { ...word, rewrite: writtenName };
}

function ownPath({ places: [place] }: Route): readonly string[] {
	const path = place?.path ?? [];
	return path.includes("*") ? path.slice(0, path.indexOf("*")) : path;
}
