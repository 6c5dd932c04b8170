import type { Operation } from "../../../core/json/operation.ts";
import type { Path } from "../../../core/json/pointer.ts";
import { child, children, type Json } from "../../../core/json/value.ts";
import { SQUARES, type Square } from "../../../sim/pitch/squares.ts";

export interface Place {
	readonly index: number;
	readonly role: string | undefined;
	/** Absent while the content names no real square. */
	readonly square: Square | undefined;
}

/** Reads what it can of a formation, which may be half typed. */
export function placesOf(formation: Json | undefined): Place[] {
	return children(child(formation, "places")).map(([, place], index) => {
		const role = child(place, "role");
		return {
			index,
			role: typeof role === "string" && role !== "" ? role : undefined,
			square: SQUARES.find((square) => square === child(place, "square")),
		};
	});
}

/** Whoever stood in the new square takes the old one. A player with no square to give can take only an empty one. */
export function movePlayer(places: readonly Place[], index: number, to: Square): readonly Place[] {
	const from = places[index]?.square;
	const displaced = places.find((place) => place.square === to);
	if (from === to || (displaced && !from)) return places;
	return places.map((place) => {
		if (place.index === index) return { ...place, square: to };
		return place === displaced ? { ...place, square: from } : place;
	});
}

export function squarePath(formation: Path, index: number): Path {
	return [...formation, "places", index, "square"];
}

/** Sets every square, so that it needn't know what a drag has set so far. Those that are right already stay untouched. */
export function setSquares(formation: Path, places: readonly Place[]): Operation[] {
	return places.flatMap(({ index, square }): Operation[] =>
		square ? [{ kind: "set", path: squarePath(formation, index), value: square }] : [],
	);
}
