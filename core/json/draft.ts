import { wrapped } from "./apply.ts";
import { hasLineEnd, moveMember, type Page, readContainer, writeContainer } from "./container.ts";
import { indentAt } from "./lines.ts";
import type { Operation } from "./operation.ts";
import { Piece } from "./piece.ts";
import type { Path } from "./pointer.ts";
import type { Layout } from "./print.ts";
import { type NewMember, rewrite, withMembers } from "./rewrite.ts";
import { endOfValue, startOfNext } from "./spans.ts";
import { insertAfter, removePiece } from "./stretch.ts";
import { type Node, treeOf } from "./tree.ts";

/** Valid JSON text in the middle of a run of operations, each of which costs only what it touches. */
export class Draft {
	readonly #root: Piece;
	readonly #ending: string;
	readonly #layout: Layout;

	constructor(text: string, layout: Layout) {
		const start = startOfNext(text, 0);
		const end = endOfValue(text, start);
		this.#root = new Piece(undefined, text.slice(0, start), text.slice(start, end));
		this.#ending = text.slice(end);
		this.#layout = layout;
	}

	get text(): string {
		return this.#root.gap + this.#root.text + this.#ending;
	}

	textAt(path: Path): string {
		return this.#descend(path).piece.text;
	}

	/** The operation must be known to apply. */
	apply(operation: Operation): void {
		const { path } = operation;
		const step = path.at(-1);
		if (operation.kind === "insert") {
			this.#add(this.#descend(path.slice(0, -1)).piece, step, [undefined, operation.value]);
			return;
		}
		const { piece, rest } = this.#descend(path);
		const { parent } = piece;
		if (operation.kind === "set") {
			const [key, ...missing] = rest;
			const value = wrapped(missing, operation.value);
			if (key === undefined) this.#rewrite(piece, (page, node) => rewrite(page, node, value));
			else if (piece.open().isList) this.#add(piece, undefined, [undefined, value]);
			else this.#add(piece, operation.after, [String(key), value]);
		} else if (parent && operation.kind === "rename") parent.rename(piece, operation.to);
		else if (parent && operation.kind === "remove")
			removePiece(parent, piece, Number(step), this.#layout);
		else if (parent && operation.kind === "move") {
			this.#rewrite(parent.owner, (page, node) =>
				writeContainer(moveMember(readContainer(page, node), Number(step), operation.to)),
			);
		}
	}

	/** `place` is the index that a new element takes, or the key that a new property follows. */
	#add(owner: Piece, place: string | number | undefined, member: NewMember): void {
		const inside = owner.open();
		if (!inside.first) {
			this.#rewrite(owner, (page, node) => withMembers(page, node, 0, [member]));
		} else if (inside.isList) {
			const index = place === undefined || place === "-" ? inside.length : Number(place);
			insertAfter(inside, inside.at(index - 1), index, member, this.#layout);
		} else {
			const previous = (place === undefined ? undefined : inside.at(place)) ?? inside.last;
			insertAfter(inside, previous, 0, member, this.#layout);
		}
	}

	#rewrite(piece: Piece, write: (page: Page, node: Node) => string): void {
		const { text, parent } = piece;
		const node = treeOf(text);
		if (!node) return;
		const written = write(
			{
				text,
				layout: this.#layout,
				isWithinLine: () => parent !== undefined && !parent.hasLineEnd,
				marginAt: (offset) =>
					hasLineEnd(text.slice(0, offset)) ? indentAt(text, offset) : piece.margin(),
			},
			node,
		);
		piece.value = written;
		parent?.noteLineEnds(hasLineEnd(text), hasLineEnd(written));
	}

	/** The deepest piece along `path`, and the steps that are left. */
	#descend(path: Path): { piece: Piece; rest: Path } {
		let piece = this.#root;
		for (const [depth, step] of path.entries()) {
			const next = piece.open().at(step);
			if (!next) return { piece, rest: path.slice(depth) };
			piece = next;
		}
		return { piece, rest: [] };
	}
}
