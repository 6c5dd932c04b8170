// A member comes or goes by changing the gaps beside it, and needs no more of its container than that.
import {
	type Container,
	containerOf,
	gapsOf,
	hasLineEnd,
	insertMembers,
	removeMembers,
} from "./container.ts";
import { type Inside, Piece } from "./piece.ts";
import type { Layout } from "./print.ts";
import { type NewMember, printMembers } from "./rewrite.ts";

/** How many members on each side have a say in the spacing. */
const REACH = 2;

/** `index` is its place, in a list. `inside` must have a member already. */
export function insertAfter(
	inside: Inside,
	previous: Piece | undefined,
	index: number,
	added: NewMember,
	layout: Layout,
): void {
	const pieces = around(previous, previous ? previous.next : inside.first);
	const place = previous ? pieces.indexOf(previous) + 1 : 0;
	const container = standInFor(inside, pieces, layout);
	const [body = ""] = printMembers(container, place, [added]);
	const piece = new Piece(inside, "", body);
	const had = hasLineEnds(inside, pieces);
	inside.add(piece, previous, index);
	respace(inside, pieces.toSpliced(place, 0, piece), insertMembers(container, place, [body]), had);
}

export function removePiece(inside: Inside, piece: Piece, index: number, layout: Layout): void {
	const pieces = around(piece, piece.next);
	const place = pieces.indexOf(piece);
	const container = standInFor(inside, pieces, layout);
	const had = hasLineEnds(inside, pieces);
	inside.remove(piece, index);
	respace(
		inside,
		pieces.toSpliced(place, 1),
		removeMembers(container, (i) => i === place),
		had,
	);
}

function around(previous: Piece | undefined, next: Piece | undefined): Piece[] {
	const pieces: Piece[] = [];
	for (let i = 0, piece = previous; piece && i <= REACH; i++, piece = piece.previous)
		pieces.unshift(piece);
	for (let i = 0, piece = next; piece && i < REACH; i++, piece = piece.next) pieces.push(piece);
	return pieces;
}

/** A container of these members alone. Each body is only a sketch: how it ends, and whether it spans lines. */
function standInFor(inside: Inside, pieces: readonly Piece[], layout: Layout): Container {
	const gaps = pieces.map(({ gap, previous }, i) => (i === 0 && previous ? "" : gap));
	gaps.push(pieces.at(-1)?.next ? "" : inside.foot);
	const bodies = pieces.map(({ label, value, hasLineEnd: isTall }) => {
		return (
			(isTall || hasLineEnd(label) ? "\n" : "") +
			(typeof value === "string" ? value.slice(-1) : "]")
		);
	});
	return containerOf(inside.open, gaps, bodies, () => inside.owner.margin(), layout);
}

function respace(inside: Inside, pieces: readonly Piece[], changed: Container, had: boolean): void {
	const gaps = gapsOf(changed);
	for (const [i, piece] of pieces.entries())
		if (i > 0 || !piece.previous) piece.gap = gaps[i] ?? "";
	if (!pieces.at(-1)?.next) inside.foot = gaps.at(-1) ?? "";
	inside.noteLineEnds(had, hasLineEnds(inside, pieces));
}

function hasLineEnds({ foot }: Inside, pieces: readonly Piece[]): boolean {
	return (
		hasLineEnd(foot) ||
		pieces.some((piece) => hasLineEnd(piece.gap + piece.label) || piece.hasLineEnd)
	);
}
