import { type DecimalMark, numberIn } from "./cell-number.ts";
import type { Separator } from "./sheet.ts";

/** `1,234` is one number with a decimal comma, and another without. */
export function isInDoubt(text: string): boolean {
	const [byPoint, byComma] = [numberIn(text, "."), numberIn(text, ",")];
	return byPoint !== undefined && byComma !== undefined && byPoint !== byComma;
}

/**
 * The mark that most of these numbers can only be read by. Where none tells, commas between the
 * cells mean a decimal point; otherwise a number in doubt leaves it undefined, and someone must say.
 */
export function decimalMarkOf(
	texts: Iterable<string>,
	separator: Separator | undefined,
): DecimalMark | undefined {
	let [points, commas] = [0, 0];
	const doubtful = new Set<DecimalMark>();
	for (const text of texts) {
		if (!/[.,]/.test(text)) continue;
		const [byPoint, byComma] = [numberIn(text, "."), numberIn(text, ",")];
		if (byPoint === byComma) continue;
		if (byComma === undefined) points++;
		else if (byPoint === undefined) commas++;
		else doubtful.add(text.includes(",") ? "," : ".");
	}
	if (points + commas > 0) return commas > points ? "," : ".";
	// A spreadsheet that parts cells with commas may still quote a decimal comma.
	const isPlain = doubtful.size === 0 || (separator === "," && !doubtful.has(","));
	return isPlain ? "." : undefined;
}
