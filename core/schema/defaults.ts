import type { Path } from "../json/pointer.ts";
import { children, isArray, isObject, type Json } from "../json/value.ts";
import { isForbidden, type Outline } from "./outline.ts";
import type { Origin } from "./schema.ts";
import { Examiner } from "./validate/examiner.ts";
import { settle } from "./validate/settle.ts";
import { walker } from "./walk.ts";

export interface Default extends Filled {
	readonly path: Path;
}

interface Filled {
	/** With the defaults inside it filled in. */
	readonly value: Json;
	/** Where each `default` that makes it up is written, outermost first, for its numbers' text. */
	readonly origins: readonly (Origin & { readonly inside: Path })[];
}

type Member = readonly [string | number, Filled];

/** The absent properties that have a default. */
export const defaultsFor = walker<Default>({
	concerns: (schema) => schema.keywords.has("default"),
	reach: "taken",
	prepare(outline) {
		const defaults = defaultsOfKeys(outline, []);
		if (defaults.length === 0) return undefined;
		return (object, path, found) => {
			if (!isObject(object)) return;
			for (const [key, { value, origins }] of defaults) {
				if (!Object.hasOwn(object, key)) found.push({ path: [...path, key], value, origins });
			}
		};
	},
});

/** `filling` holds the defaults under way: one that would contain itself is left out inside. */
function defaultsOfKeys(outline: Outline, filling: readonly Outline[]): Member[] {
	return [...outline.namedKeys].flatMap((key): Member[] => {
		const member = outline.member(key);
		const giver = member.schemas.find((schema) => schema.keywords.has("default"));
		if (!giver || isForbidden(member)) return [];
		if (filling.some((outer) => isSameKind(outer, member))) return [];
		const given = giver.keywords.get("default") ?? null;
		const { value, origins } = filled(member, given, [...filling, member]);
		const origin = { file: giver.file, path: [...giver.path, "default"], inside: [] };
		return [[key, { value, origins: [origin, ...origins] }]];
	});
}

function isSameKind(a: Outline, b: Outline): boolean {
	const withFields = ({ schemas }: Outline) => schemas.filter((s) => s.properties.size > 0);
	const [ofA, ofB] = [withFields(a), withFields(b)];
	if (ofA.length === 0) return a === b;
	return ofA.length === ofB.length && ofA.every((schema) => ofB.includes(schema));
}

function filled(outline: Outline, value: Json, filling: readonly Outline[]): Filled {
	if (!isArray(value) && !isObject(value)) return { value, origins: [] };
	const settled = settle(outline, value, new Examiner());
	const defaults = isArray(value) ? [] : defaultsOfKeys(settled, filling);
	const members = [
		...children(value).map(
			([step, own]): Member => [step, filled(settled.member(step), own, filling)],
		),
		...defaults.filter(([key]) => !Object.hasOwn(value, key)),
	];
	const entries = members.map(([step, member]) => [step, member.value] as const);
	return {
		value: isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries),
		origins: members.flatMap(([step, { origins }]) =>
			origins.map((origin) => ({ ...origin, inside: [step, ...origin.inside] })),
		),
	};
}
