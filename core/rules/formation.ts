import { SQUARES, squareName } from "../../sim/pitch/squares.ts";
import { child, children } from "../json/value.ts";
import type { Fault } from "../problem.ts";
import type { ValueRule } from "./rule.ts";

export const onePlayerToASquare: ValueRule = {
	schema: "muster:formation",
	check(formation) {
		const squares = children(child(formation, "places")).map(([, place]) => child(place, "square"));
		const empty = SQUARES.filter((square) => !squares.includes(square));
		return squares.flatMap((square, index): Fault[] => {
			const first = squares.indexOf(square);
			if (first === index) return [];
			const free = empty.shift();
			return [
				{
					code: "rule",
					path: ["places", index, "square"],
					message: `Player ${first + 1} already stands in ${squareName(String(square))}. A square holds one player.`,
					...(free && { fix: { kind: "set", value: free } }),
				},
			];
		});
	},
};
