import { formsOf } from "../describe/forms.ts";
import type { Outline } from "../outline.ts";
import type { TypeName } from "../types.ts";

/** Whether the schema says that a place is of one of `types`, in some form of it. */
export function isOfType(outline: Outline, ...types: TypeName[]): boolean {
	return formsOf(outline).some(({ type }) => type !== undefined && types.includes(type));
}

export function isNumber(outline: Outline): boolean {
	return isOfType(outline, "number", "integer");
}

/**
 * The keys of an object's two numbers: a pair of `names`, whatever the case, or else its only two.
 * Of a list, its first two places, where it can't hold more.
 */
export function twoNumbersIn(
	outline: Outline,
	names: readonly (readonly [string, string])[],
): readonly [string | number, string | number] | undefined {
	if (isOfType(outline, "array")) {
		const isPair = outline.tupleLength === 2 || outline.numbers("maxItems").includes(2);
		return isPair && [0, 1].every((i) => isNumber(outline.member(i))) ? [0, 1] : undefined;
	}
	const keys = [...outline.namedKeys].filter((key) => isNumber(outline.member(key)));
	const called = (name: string) => keys.find((key) => key.toLowerCase() === name);
	const pairs = [...names.map((pair) => pair.map(called)), ...(keys.length === 2 ? [keys] : [])];
	const [first, second] = pairs.find((pair) => !pair.includes(undefined)) ?? [];
	return first === undefined || second === undefined ? undefined : [first, second];
}
