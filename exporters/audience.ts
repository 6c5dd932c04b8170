import { isList, type Literal, propertiesOf } from "../core/json/literal.ts";
import type { Path } from "../core/json/pointer.ts";
import type { Json } from "../core/json/value.ts";
import { oneOrMany } from "../core/project/reference-target.ts";

/** Whether an `x-only` or `only` list lets an export in. One with no audience is on no list. */
export function isFor(audience: string | undefined, only: Json | undefined): boolean {
	return only === undefined || oneOrMany(only).some((listed) => listed === audience);
}

export function without(literal: Literal, paths: readonly Path[]): Literal {
	if (paths.length === 0) return literal;
	const remainsOf = (step: string | number, value: Literal): Literal[] => {
		const inner = paths.filter(([first]) => `${first}` === `${step}`).map((path) => path.slice(1));
		return inner.some((path) => path.length === 0) ? [] : [without(value, inner)];
	};
	if (isList(literal)) return literal.flatMap((item, index) => remainsOf(index, item));
	const properties = propertiesOf(literal);
	if (!properties) return literal;
	return new Map(
		[...properties].flatMap(([key, value]) =>
			remainsOf(key, value).map((remains) => [key, remains] as const),
		),
	);
}
