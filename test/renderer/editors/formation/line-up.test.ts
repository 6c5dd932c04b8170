import { expect, test } from "vitest";
import {
	boardIn,
	squareUnder,
	standingPoint,
} from "../../../../renderer/editors/formation/board.ts";
import { movePlayer, placesOf } from "../../../../renderer/editors/formation/line-up.ts";
import { SQUARES } from "../../../../sim/pitch/squares.ts";

const lineUp = (...squares) => placesOf({ places: squares.map((square) => ({ square })) });
const squaresAfter = (places, index, to) =>
	movePlayer(places, index, to).map(({ square }) => square);

test("a move to an empty square changes one place, and a move onto a team-mate swaps two", () => {
	const places = lineUp("defence-left", "attack-right");
	expect(squaresAfter(places, 0, "attack-left")).toEqual(["attack-left", "attack-right"]);
	expect(squaresAfter(places, 0, "attack-right")).toEqual(["attack-right", "defence-left"]);
});

test("a player with a mistyped square can be moved to an empty one, and displaces nobody", () => {
	const places = lineUp("defnce-left", "attack-right");
	expect(squaresAfter(places, 0, "defence-left")).toEqual(["defence-left", "attack-right"]);
	expect(squaresAfter(places, 0, "attack-right")).toEqual([undefined, "attack-right"]);
});

test("a half-typed formation is read as far as it goes", () => {
	expect([null, 3, {}, { places: "none" }].flatMap(placesOf)).toEqual([]);
	expect(placesOf({ places: [7, { role: 1 }] })).toEqual([{ index: 0 }, { index: 1 }]);
});

test("each player is drawn in the square that a drop there would choose", () => {
	const board = boardIn({ width: 600, height: 320 });
	const places = lineUp(...SQUARES);
	expect(places.map((place) => squareUnder(board, standingPoint(board, place, places)))).toEqual(
		SQUARES,
	);
	expect(squareUnder(board, { x: 9000, y: -50 })).toBe("attack-left");
});

test("two players in one square are drawn apart, so that either can be dragged out", () => {
	const places = lineUp("attack-left", "attack-left");
	const [a, b] = places.map((place) =>
		standingPoint(boardIn({ width: 600, height: 320 }), place, places),
	);
	expect(b.x - a.x).toBeGreaterThan(26);
});
