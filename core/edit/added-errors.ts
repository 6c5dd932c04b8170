import type { Compilation } from "../compile/compilation.ts";
import { groupBy } from "../groups.ts";
import { isError, type Problem } from "../problem.ts";

/** The errors that an edit brought in. One that has only moved, to another line or index, is not new. */
export function addedErrors(before: Compilation, after: Compilation): Problem[] {
	const old = groupBy(before.problems.filter(isError), likeness);
	const added = [...groupBy(after.problems.filter(isError), likeness)].flatMap(([key, now]) => {
		const then = old.get(key) ?? [];
		const places = new Set(then.map(({ pointer }) => pointer));
		const elsewhere = now.filter(({ pointer }) => !places.has(pointer));
		return [...elsewhere, ...now].slice(0, Math.max(0, now.length - then.length));
	});
	const isAdded = new Set(added);
	return after.problems.filter((problem) => isAdded.has(problem));
}

function likeness({ code, file, pointer, message }: Problem): string {
	return JSON.stringify([
		code,
		file,
		pointer.replace(/\/\d+(?=\/|$)/g, "/*"),
		message.replace(/ Did you mean .*/s, ""),
	]);
}
