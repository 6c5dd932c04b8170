import type { Path } from "../json/pointer.ts";
import { isArray, isObject, type Json } from "../json/value.ts";
import { isForbidden, type Outline } from "./outline.ts";
import { Examiner } from "./validate/examiner.ts";
import { settle } from "./validate/settle.ts";
import { walker } from "./walk.ts";

/** The absent properties that have a default, each with the defaults inside it filled in. */
export const defaultsFor = walker<{ readonly path: Path; readonly value: Json }>({
	concerns: (schema) => schema.keywords.has("default"),
	reach: "taken",
	prepare(outline) {
		const defaults = defaultsOfKeys(outline, []);
		if (defaults.length === 0) return undefined;
		return (object, path, found) => {
			if (!isObject(object)) return;
			for (const [key, value] of defaults) {
				if (!Object.hasOwn(object, key)) found.push({ path: [...path, key], value });
			}
		};
	},
});

/** `filling` holds the defaults under way: one that would contain itself is left out inside. */
function defaultsOfKeys(
	outline: Outline,
	filling: readonly Outline[],
): (readonly [string, Json])[] {
	return [...outline.namedKeys].flatMap((key) => {
		const member = outline.member(key);
		const value = member.keyword("default");
		if (value === undefined || isForbidden(member)) return [];
		if (filling.some((outer) => isSameKind(outer, member))) return [];
		return [[key, filled(member, value, [...filling, member])] as const];
	});
}

function isSameKind(a: Outline, b: Outline): boolean {
	const withFields = ({ schemas }: Outline) => schemas.filter((s) => s.properties.size > 0);
	const [ofA, ofB] = [withFields(a), withFields(b)];
	return (
		a === b || (ofA.length > 0 && ofA.length === ofB.length && ofA.every((s) => ofB.includes(s)))
	);
}

function filled(outline: Outline, value: Json, filling: readonly Outline[]): Json {
	if (!isArray(value) && !isObject(value)) return value;
	const settled = settle(outline, value, new Examiner());
	if (isArray(value)) return value.map((item, i) => filled(settled.member(i), item, filling));
	return Object.fromEntries([
		...Object.entries(value).map(([key, own]) => [key, filled(settled.member(key), own, filling)]),
		...defaultsOfKeys(settled, filling).filter(([key]) => !Object.hasOwn(value, key)),
	]);
}
