// A file's text, cut into pieces only along the paths that are edited.
import { hasLineEnd } from "./container.ts";
import { GapList } from "./gap-list.ts";
import { endOfValue, startOfNext } from "./spans.ts";
import { isIndex } from "./value.ts";

/** A value, with all the text between it and the value or bracket before. */
export class Piece {
	readonly parent: Inside | undefined;
	/** Spaces, comments and the comma. */
	gap: string;
	/** A property's key as written, and all up to its value. Empty for an element. */
	label: string;
	value: string | Inside;
	previous: Piece | undefined;
	next: Piece | undefined;

	constructor(parent: Inside | undefined, gap: string, body: string) {
		const start = parent?.isList === false ? startOfNext(body, endOfValue(body, 0)) : 0;
		this.parent = parent;
		this.gap = gap;
		this.label = body.slice(0, start);
		this.value = body.slice(start);
	}

	get keyText(): string {
		return this.label.slice(0, endOfValue(this.label, 0));
	}

	get key(): string {
		const { keyText } = this;
		return keyText.includes("\\") ? JSON.parse(keyText) : keyText.slice(1, -1);
	}

	get text(): string {
		return typeof this.value === "string" ? this.value : this.value.text;
	}

	get hasLineEnd(): boolean {
		return typeof this.value === "string" ? hasLineEnd(this.value) : this.value.hasLineEnd;
	}

	/** Only for a list or an object. */
	open(): Inside {
		if (typeof this.value === "string") this.value = new Inside(this, this.value);
		return this.value;
	}

	/** The indentation of the line on which the value starts. */
	margin(): string {
		let line = "";
		for (const text of this.#textsBefore()) {
			const end = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r"));
			line = /^[ \t]*/.exec(text.slice(end + 1) + line)?.[0] ?? "";
			if (end >= 0) break;
		}
		return line;
	}

	/** Nearest first. What lies within brackets on one line has no say in its indentation. */
	*#textsBefore(): Iterable<string> {
		yield this.gap + this.label;
		if (!this.parent) return;
		for (let other = this.previous; other && this.parent.hasLineEnd; other = other.previous)
			yield other.gap + other.label + other.text;
		yield this.parent.open;
		yield* this.parent.owner.#textsBefore();
	}
}

/** The members of a list or an object. */
export class Inside {
	readonly owner: Piece;
	readonly isList: boolean;
	first: Piece | undefined;
	last: Piece | undefined;
	/** Between the last member and the closing bracket. */
	foot: string;
	readonly #elements = new GapList<Piece>([]);
	/** Of duplicate keys the last wins, as in `JSON.parse`. */
	readonly #properties = new Map<string, Piece>();
	#hasLineEnd: boolean | undefined;

	constructor(owner: Piece, text: string) {
		this.owner = owner;
		this.isList = text.startsWith("[");
		let from = 1;
		for (
			let start = startOfNext(text, from);
			start < text.length - 1;
			start = startOfNext(text, from)
		) {
			const end = endOfValue(
				text,
				this.isList ? start : startOfNext(text, endOfValue(text, start)),
			);
			this.add(
				new Piece(this, text.slice(from, start), text.slice(start, end)),
				this.last,
				this.length,
			);
			from = end;
		}
		this.foot = text.slice(from, -1);
	}

	get open(): string {
		return this.isList ? "[" : "{";
	}

	/** Of a list. */
	get length(): number {
		return this.#elements.length;
	}

	get text(): string {
		let text = this.open;
		for (let piece = this.first; piece; piece = piece.next)
			text += piece.gap + piece.label + piece.text;
		return text + this.foot + (this.isList ? "]" : "}");
	}

	get hasLineEnd(): boolean {
		if (this.#hasLineEnd !== undefined) return this.#hasLineEnd;
		let found = hasLineEnd(this.foot);
		for (let piece = this.first; piece && !found; piece = piece.next)
			found = hasLineEnd(piece.gap) || hasLineEnd(piece.label) || piece.hasLineEnd;
		this.#hasLineEnd = found;
		return found;
	}

	/** To be told of each change, by whether the text that changed had a line end and now has one. */
	noteLineEnds(had: boolean, has: boolean): void {
		if (had === has) return;
		this.#hasLineEnd = has || undefined;
		this.owner.parent?.noteLineEnds(had, has);
	}

	at(step: string | number): Piece | undefined {
		if (!this.isList) return this.#properties.get(String(step));
		return isIndex(step) ? this.#elements.get(Number(step)) : undefined;
	}

	/** `index` counts only in a list. */
	add(piece: Piece, previous: Piece | undefined, index: number): void {
		this.#join(piece, previous ? previous.next : this.first);
		this.#join(previous, piece);
		if (this.isList) this.#elements.insert(index, piece);
		else this.#properties.set(piece.key, piece);
	}

	remove(piece: Piece, index: number): void {
		this.#join(piece.previous, piece.next);
		if (this.isList) this.#elements.remove(index);
		else this.#properties.delete(piece.key);
	}

	rename(piece: Piece, key: string): void {
		if (key === piece.key) return;
		this.#properties.delete(piece.key);
		this.#properties.set(key, piece);
		piece.label = JSON.stringify(key) + piece.label.slice(piece.keyText.length);
	}

	#join(previous: Piece | undefined, next: Piece | undefined): void {
		if (previous) previous.next = next;
		else this.first = next;
		if (next) next.previous = previous;
		else this.last = previous;
	}
}
