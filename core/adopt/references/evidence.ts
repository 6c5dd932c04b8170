// Whether the values at a place are references, or only happen to look like some collection's ids.
import { vocabulary } from "../names.ts";
import type { Mention } from "./mentions.ts";
import { spanOf, type Target } from "./targets.ts";

/** How the values at a place meet the keys of one or more targets. */
export interface Match {
	readonly targets: readonly Target[];
	/** Values such as 0 or "", which no target has and which stand for nothing. */
	readonly none: readonly string[];
	readonly found: readonly string[];
	readonly missing: readonly string[];
}

const NOTHING = /^(|0|-1|none|null|nil|nothing)$/i;

export function matchOf({ uses }: Mention, targets: readonly Target[]): Match {
	const [found, none, missing]: [string[], string[], string[]] = [[], [], []];
	for (const key of uses.keys()) {
		if (targets.some(({ keys }) => keys.has(key))) found.push(key);
		else (NOTHING.test(key) ? none : missing).push(key);
	}
	return { targets, found, none, missing };
}

const isKinship = vocabulary("parent child children next previous prev prerequisite");

/** `itemId` names `items`, `loot` names `lootTables`, and `parent` names the collection that it is in. */
export function isNamedFor(
	{ subject, areNumbers }: Mention,
	from: string,
	{ words, collection }: Target,
): boolean {
	const last = subject.at(-1);
	if (last === undefined) return false;
	if (last === words.at(-1) || (collection === from && isKinship(last))) return true;
	return !areNumbers && subject.some((word) => words.includes(word));
}

const isAmount =
	vocabulary(`amount count quantity size range price cost value weight chance level rank
	min max time duration second damage health hp xp exp experience stat score point threshold position
	pos x y z width height offset color colour frame rate curve`);

/** `isNamed`: its name, or a place like it elsewhere, points at this target. */
export function isConvincing(mention: Mention, match: Match, isNamed: boolean): boolean {
	const { found, missing } = match;
	const share = found.length / (found.length + missing.length);
	if (isNamed) return share >= (mention.areNumbers ? 0.75 : 0.5);
	if (mention.areNumbers) return isPossible(mention, match) && isNoAccident(match);
	// Any two words may be ids somewhere, and the keys of any object may.
	const fewest = missing.length > 0 ? 4 : mention.keys || match.targets.length > 1 ? 3 : 2;
	return found.length >= fewest && share >= 0.8;
}

/** Small numbers are all some record's id, so for these being found proves little. */
export function isPossible({ isIdLike, subject }: Mention, { found, missing }: Match): boolean {
	return (
		isIdLike && !subject.some(isAmount) && found.length >= 3 && missing.length * 50 <= found.length
	);
}

/** Amounts would not all land on scattered ids, nor reach up to the last id and stop there. */
function isNoAccident({ targets: [target], found }: Match): boolean {
	const [span, reach] = [target?.span, spanOf(found)];
	if (!target || !span || !reach) return false;
	const width = span[1] - span[0] + 1;
	const density = target.keys.size / width;
	if (density < 0.5 && density ** found.length < 1e-4) return true;
	return found.length >= 20 && span[1] - reach[1] <= width * 0.05;
}
