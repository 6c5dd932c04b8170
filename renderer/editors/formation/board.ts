import { columnOf, rowOf, type Square, squareAt } from "../../../sim/pitch/squares.ts";
import type { Box, Point, Size } from "../../canvas/geometry.ts";
import type { Place } from "./line-up.ts";

/** Room for the columns' names above the pitch and a line of help below, in pixels. */
const MARGIN = { top: 32, bottom: 32, side: 24 };
const PITCH_SHAPE = 1.8;
/** Wider than any real grid, to leave room for the players' roles. */
const GRID_SHARE = 0.68;
const SHOULDER_PIXELS = 32;

/** Where the pitch and its grid lie in the editor, in pixels. The team attacks to the right. */
export interface Board {
	readonly pitch: Box;
	readonly grid: Box;
}

export function boardIn(size: Size): Board {
	const room = Math.max(1, size.height - MARGIN.top - MARGIN.bottom);
	const width = Math.max(1, Math.min(size.width - 2 * MARGIN.side, room * PITCH_SHAPE));
	const height = Math.min(room, width / 1.5);
	const pitch = { x: (size.width - width) / 2, y: MARGIN.top + (room - height) / 2, width, height };
	const inset = (width * (1 - GRID_SHARE)) / 2;
	return { pitch, grid: { ...pitch, x: pitch.x + inset, width: width - 2 * inset } };
}

export function boxOf({ grid }: Board, square: Square): Box {
	const width = grid.width / 3;
	const height = grid.height / 3;
	return {
		x: grid.x + columnOf(square) * width,
		y: grid.y + rowOf(square) * height,
		width,
		height,
	};
}

export function squareUnder({ grid }: Board, { x, y }: Point): Square {
	return squareAt((3 * (x - grid.x)) / grid.width, (3 * (y - grid.y)) / grid.height);
}

/** Players who share a square by mistake stand side by side, and those with none wait by their own goal. */
export function standingPoint(board: Board, place: Place, places: readonly Place[]): Point {
	const together = places.filter(({ square }) => square === place.square);
	const aside = (together.indexOf(place) - (together.length - 1) / 2) * SHOULDER_PIXELS;
	const { pitch, grid } = board;
	if (!place.square) return { x: (pitch.x + grid.x) / 2, y: pitch.y + pitch.height / 2 + aside };
	const box = boxOf(board, place.square);
	return { x: box.x + box.width / 2 + aside, y: box.y + box.height / 2 - 7 };
}
