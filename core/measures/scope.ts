import type { Json } from "../json/value.ts";
import { closestName, didYouMean } from "../suggest.ts";
import { fail } from "./fault.ts";
import type { Call, Name, Word } from "./syntax.ts";

/** `undefined` is a blank: what an absent field gives, and whatever is worked out from one. */
export type Value = NonNullable<Json> | undefined;

/** Part of a measure with its names already looked up. A `Subject` is a record, or a formula's x. */
export type Reader<Subject> = (subject: Subject) => Value;

/** What a measure's words mean. It is asked once for each, however many subjects are measured. */
export interface Scope<Subject> {
	/** Calls `fail` for a name that it doesn't know. */
	readerOf(name: Name): Reader<Subject>;
	readonly functions: ReadonlyMap<string, BoundFunction<Subject>>;
	/** Functions that exist elsewhere, each with why it can't be used here. */
	readonly barred?: ReadonlyMap<string, string>;
}

export type BoundFunction<Subject> = (call: Call, scope: Scope<Subject>) => Reader<Subject>;

/** Those that serve any subject. */
export type Functions = ReadonlyMap<string, MeasureFunction>;

/** Takes its arguments as written, so it chooses the scope of each, and how often to read it. */
export type MeasureFunction = <Subject>(call: Call, scope: Scope<Subject>) => Reader<Subject>;

/** A scope of a few plain names. */
export function scopeOf<Subject>(
	names: Readonly<Record<string, Reader<Subject>>>,
	functions: Functions,
): Scope<Subject> {
	const readers = new Map(Object.entries(names));
	return {
		functions,
		readerOf({ steps: [first, second] }) {
			const reader = readers.get(first.text) ?? unknownName(first, [...readers.keys()], functions);
			return second ? fail(second, `'${first.text}' has no part called '${second.text}'.`) : reader;
		},
	};
}

const MOST_LISTED = 8;

export function unknownName(
	word: Word,
	known: readonly string[],
	functions: ReadonlyMap<string, unknown>,
): never {
	const { text } = word;
	if (functions.has(text)) fail(word, `'${text}' needs brackets after it, as in ${text}(…).`);
	const isListable = known.length > 0 && known.length <= MOST_LISTED;
	const advice =
		didYouMean(closestName(text, known)) || (isListable ? ` Use ${known.join(" or ")}.` : "");
	return fail(word, `Nothing is called '${text}'.${advice}`);
}
