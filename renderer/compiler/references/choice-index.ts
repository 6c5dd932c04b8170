import type { RecordChoice } from "../views.ts";

export interface Choices {
	/** The best matches, up to a limit. */
	readonly found: readonly RecordChoice[];
	readonly total: number;
}

const MOST_SENT = 200;

/** Choices made ready for a search at each keystroke. */
export class ChoiceIndex {
	/** `names` has the label and the value in lower case, each between line ends. */
	readonly #entries: readonly { readonly choice: RecordChoice; readonly names: string }[];

	constructor(choices: readonly RecordChoice[]) {
		this.#entries = choices.map((choice) => ({
			choice,
			names: `\n${choice.label}\n${choice.value}\n`.toLowerCase(),
		}));
	}

	/** Those with every word of the query: an exact match first, then those that start with it. */
	search(query: string): Choices {
		const wanted = query.trim().toLowerCase();
		const words = wanted.split(/\s+/);
		const [start, whole] = [`\n${wanted}`, `\n${wanted}\n`];
		const ranks: RecordChoice[][] = [[], [], []];
		let total = 0;
		for (const { choice, names } of this.#entries) {
			if (!words.every((word) => names.includes(word))) continue;
			const rank = ranks[names.includes(whole) ? 0 : names.includes(start) ? 1 : 2];
			if (rank && rank.length < MOST_SENT) rank.push(choice);
			total++;
		}
		return { found: ranks.flat().slice(0, MOST_SENT), total };
	}
}
