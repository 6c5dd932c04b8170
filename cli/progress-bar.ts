const CELLS = 25;
const ERASE_LINE = "\r\u001b[K";

/** One line that redraws itself. With no `columns` there is no terminal, and it writes nothing. */
export class ProgressBar {
	readonly #write: (text: string) => void;
	readonly #columns: number | undefined;
	#shownPercent: number | undefined;

	constructor(write: (text: string) => void, columns: number | undefined) {
		this.#write = write;
		this.#columns = columns;
	}

	show(done: number, total: number): void {
		const percent = Math.floor((100 * done) / total);
		if (this.#columns === undefined || percent === this.#shownPercent) return;
		this.#shownPercent = percent;
		const bar = "█".repeat(Math.floor((CELLS * done) / total)).padEnd(CELLS, "░");
		const line = `${String(percent).padStart(3)}% ${bar} ${done} of ${total}`;
		// A line that wraps can't be erased.
		this.#write(ERASE_LINE + line.slice(0, this.#columns - 1));
	}

	erase(): void {
		if (this.#shownPercent !== undefined) this.#write(ERASE_LINE);
		this.#shownPercent = undefined;
	}
}
