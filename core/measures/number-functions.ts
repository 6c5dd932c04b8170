import { fail } from "./fault.ts";
import { asNumber } from "./kinds.ts";
import { readerOf } from "./reader.ts";
import type { Functions, MeasureFunction } from "./scope.ts";
import type { Call, Span } from "./syntax.ts";

/** The functions that need nothing of a project. */
export const NUMBER_FUNCTIONS: Functions = new Map([
	["min", ofSeveral(Math.min)],
	["max", ofSeveral(Math.max)],
	["abs", ofOne(Math.abs)],
	["floor", ofOne(Math.floor)],
	["ceil", ofOne((number) => 0 - Math.floor(-number))],
	["round", ofOne((number) => (Number.isInteger(number) ? number : Math.floor(number + 0.5)))],
	["sqrt", ofOne(squareRoot)],
]);

function squareRoot(number: number, where: Span): number {
	if (number < 0) fail(where, `This is ${number}, and a negative number has no square root.`);
	return Math.sqrt(number);
}

function ofOne(apply: (number: number, where: Span) => number): MeasureFunction {
	return (call, scope) => {
		const [only, extra] = unnamed(call);
		const { text } = call.name;
		if (!only || extra) fail(extra ?? call, `${text} takes one number, as in ${text}(x).`);
		const read = readerOf(only, scope);
		return (subject) => {
			const number = asNumber(read(subject), only);
			return number === undefined ? undefined : apply(number, only);
		};
	};
}

function ofSeveral(choose: (a: number, b: number) => number): MeasureFunction {
	return (call, scope) => {
		const parts = unnamed(call).map((where) => ({ where, read: readerOf(where, scope) }));
		const { text } = call.name;
		if (parts.length === 0) fail(call, `${text} needs some numbers, as in ${text}(x, 10).`);
		return (subject) => {
			let chosen: number | undefined;
			for (const { where, read } of parts) {
				const number = asNumber(read(subject), where);
				if (number === undefined) return undefined;
				chosen = choose(chosen ?? number, number);
			}
			return chosen;
		};
	};
}

export function unnamed({ name, given, named: [first] }: Call): Call["given"] {
	if (first) fail(first.name, `${name.text} takes no names. Take out '${first.name.text}:'.`);
	return given;
}
