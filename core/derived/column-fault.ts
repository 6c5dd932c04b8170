import type { MeasureFault } from "../measures/fault.ts";
import type { Notes } from "../measures/records/notes.ts";
import type { ContentMeasure } from "../measures/records/prepare.ts";
import { kindsInWords } from "../measures/records/result-type.ts";
import type { Declared } from "./derivation.ts";

/** What leaves a whole column without values. A `loop` starts and ends with it, and `broken` is a column that it uses. */
export function faultOf(
	{ notes, prepared }: ContentMeasure,
	loop: readonly Declared[] | undefined,
	broken: Declared | undefined,
): MeasureFault | undefined {
	if (loop) return { ...whereNamed(notes, loop[1]), code: "cycle", message: cycleMessage(loop) };
	if (!prepared.ok) return prepared;
	if (broken) {
		const message = `This uses '${broken.settings.name}', which has a mistake.`;
		return { ...whereNamed(notes, broken), isEcho: true, message };
	}
	const { kinds } = prepared.value.type;
	if (kinds.length === 0 || kinds.some((kind) => kind !== "array" && kind !== "object"))
		return undefined;
	const advice = kinds.includes("array")
		? "Use sum, avg or count on it."
		: "Name one of them, after a dot.";
	const message = `This is ${kindsInWords(kinds)}, which can't fill a cell. ${advice}`;
	return { ok: false, start: 0, end: notes.text.length, message };
}

function whereNamed({ mentions, text }: Notes, used: Declared | undefined) {
	const { start = 0, end = text.length } =
		mentions.find(
			({ of }) =>
				of.kind === "field" &&
				of.collection === used?.collection.name &&
				of.path.join(".") === used.settings.name,
		) ?? {};
	return { ok: false, start, end } as const;
}

function cycleMessage(loop: readonly Declared[]): string {
	const isLocal = loop.every(({ collection }) => collection === loop[0]?.collection);
	const names = loop.map(({ collection, settings }) =>
		isLocal ? settings.name : `${collection.name}.${settings.name}`,
	);
	return `A derived column can't depend on itself, even in another record: ${names.join(" → ")}.`;
}
