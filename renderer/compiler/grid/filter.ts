/** A cell as sorting and filtering see it. */
export interface Gist {
	readonly number: number | undefined;
	/** What it shows: "" if it is empty. */
	readonly shown: string;
	/** What it holds, where that is something else, such as a reference's id. */
	readonly held: string;
}

const COMPARISON = /^(>=|<=|!=|<>|[<>=!])\s*(.*)$/s;
const RANGE = /^(\S+?)\s*\.\.\s*(\S+)$/;
const ALPHABET = new Intl.Collator("en", { numeric: true, sensitivity: "accent" });

/** Reads what is typed under a column: `sword`, `!sword`, `=epic`, `!=epic`, `>=10` or `10..20`. */
export function filterOf(typed: string): (gist: Gist) => boolean {
	const text = typed.trim().toLowerCase();
	const [, from = "", to = ""] = RANGE.exec(text) ?? [];
	const [least, most] = [numberIn(from), numberIn(to)];
	if (least !== undefined && most !== undefined) {
		return ({ number }) => number !== undefined && number >= least && number <= most;
	}
	const [, operator = "", words = text] = COMPARISON.exec(text) ?? [];
	const wanted = numberIn(words);
	const isNumeric = ({ number }: Gist) => wanted !== undefined && number !== undefined;
	const equals = (gist: Gist) =>
		isNumeric(gist) ? gist.number === wanted : textsOf(gist).includes(words);
	const holds = (gist: Gist) =>
		isNumeric(gist) ? equals(gist) : textsOf(gist).some((each) => each.includes(words));
	if (operator === "=") return equals;
	if (operator === "!=" || operator === "<>") return (gist) => !equals(gist);
	// Half a comparison is still being typed.
	if (words === "") return () => true;
	if (operator === "") return holds;
	if (operator === "!") return (gist) => !holds(gist);
	return ({ number, shown }) => {
		if (shown === "" || (wanted === undefined) !== (number === undefined)) return false;
		const order = wanted === undefined ? ALPHABET.compare(shown, words) : Number(number) - wanted;
		return order === 0 ? operator.endsWith("=") : operator.startsWith(order < 0 ? "<" : ">");
	};
}

/** Every word must be somewhere in the row. */
export function searchOf(typed: string): (row: readonly Gist[]) => boolean {
	const words = typed.toLowerCase().split(/\s+/);
	return (row) => {
		const text = row
			.map(({ shown, held }) => `${shown} ${held}`)
			.join(" ")
			.toLowerCase();
		return words.every((word) => text.includes(word));
	};
}

/** Numbers come before words. Empty cells come last, whichever way it runs. */
export function compareGists(a: Gist, b: Gist, descending: boolean): number {
	if (a.shown === "" || b.shown === "") return Number(a.shown === "") - Number(b.shown === "");
	const order =
		a.number !== undefined && b.number !== undefined
			? a.number - b.number
			: Number(a.number === undefined) - Number(b.number === undefined) ||
				ALPHABET.compare(a.shown, b.shown);
	return descending ? -order : order;
}

function textsOf({ shown, held }: Gist): string[] {
	return [shown.toLowerCase(), held.toLowerCase()];
}

function numberIn(text: string): number | undefined {
	const number = Number(text.replace("−", "-"));
	return text === "" || !Number.isFinite(number) ? undefined : number;
}
