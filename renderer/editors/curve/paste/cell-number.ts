export type DecimalMark = "." | ",";

const NUMBERS = { ".": numberPattern(".", ","), ",": numberPattern(",", ".") };

/** A number as a spreadsheet shows it: `1,234.5`, `1 234,5`, `12%`, `$40`, `(5)`, `1.5E+06`. */
export function numberIn(text: string, mark: DecimalMark): number | undefined {
	const bare = text
		.replace(/^(.*?)\s*\p{Sc}\s*/u, "$1")
		.replace(/^\((.*)\)$/, "-$1")
		.replace(/^[−–]/, "-")
		.replace(/^(.*\d)-$/, "-$1");
	const match = NUMBERS[mark].exec(bare);
	if (!match) return undefined;
	const [, sign, whole = "", fraction = "", exponent = "0", percent] = match;
	if (whole + fraction === "") return undefined;
	// By the exponent, since 7 / 100 and 0.07 need not be the same double.
	const tens = Number(exponent) - (percent ? 2 : 0);
	return Number(`${sign}${whole.replace(/\D/g, "")}.${fraction}e${tens}`) + 0;
}

/** A mistyped number, or a spreadsheet's `#REF!`, must not pass for a heading. */
export function isMeantAsNumber(text: string): boolean {
	return /^[-−–+(\p{Sc}.,'=\s]*\d|^#[A-Z]{1,5}[/!?]/u.test(text);
}

/** Thousands come in threes, or as in India: 12,34,567. */
function numberPattern(decimal: DecimalMark, thousands: DecimalMark): RegExp {
	const gap = `[${thousands}'’\\s]`;
	const grouped = `[1-9]\\d{0,2}(?:${gap}\\d{3})+|[1-9]\\d?(?:,\\d\\d)+${gap}\\d{3}`;
	return new RegExp(
		`^([-+]?)(${grouped}|\\d*)(?:[${decimal}](\\d*))?(?:e([-+]?\\d{1,3}))?\\s*(%)?$`,
		"i",
	);
}
