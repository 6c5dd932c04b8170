import type { Ground } from "../records/ground.ts";
import { memberOf } from "../records/members.ts";
import { isMap, type Place } from "../records/place.ts";
import { kindsInWords } from "../records/result-type.ts";
import { holdersAt, keysAt } from "../records/route.ts";
import { writtenName } from "../tokens.ts";

export interface Suggestion {
	readonly name: string;
	/** What is typed for it. */
	readonly text: string;
	/** A word or two beside it. */
	readonly hint: string;
	readonly help?: string | undefined;
}

export function placesUnder(ground: Ground, places: readonly Place[], key: string): Place[] {
	return holdersAt({ ground }, places).flatMap(
		(holder) => memberOf(ground, holder, key)?.place ?? [],
	);
}

export function membersOf(ground: Ground, places: readonly Place[]): Suggestion[] {
	return keysAt({ ground }, places).flatMap((name) => {
		const [place] = placesUnder(ground, places, name);
		if (!place) return [];
		const { collection, path, sure, references, kinds } = place;
		const derived =
			path.length === 1
				? collection.settings.derived.find((each) => each.name === name)
				: undefined;
		const referred = references.flatMap(({ to }) => to).join(", ");
		const hint = derived
			? "derived"
			: referred
				? `→ ${referred}`
				: (sure.text("x-unit") ?? kindsInWords(kinds.slice(0, 1)).replace(/^a /, ""));
		const text = writtenName(name) + (kinds.join() === "object" && !isMap(place) ? "." : "");
		return { name, text, hint, help: derived?.measure ?? sure.text("description") };
	});
}
