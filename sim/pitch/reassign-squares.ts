import { distance } from "../shared/vector.ts";
import { middleOf, squareReached, toSpot, toWorld } from "./grid.ts";
import type { Play } from "./play.ts";
import { columnOf, type Square } from "./squares.ts";
import { leaderOf, type Outfielder, type Side, teamMatesOf } from "./state.ts";

/** Gives the leader the square that it stands in, and finds cover for the one that it left. */
export function reassignSquares(play: Play, side: Side): void {
	const leader = leaderOf(side);
	const from = leader.square;
	const to = squareReached(play.match.pitch, side.gridForward, from, toSpot(side.team, leader));
	if (to === from) {
		play.report?.("pitch.square.stay", leader.id, { square: from });
		return;
	}

	const cover = swap(play, side, from, to) ?? coverFromColumn(play, side, from, to);
	leader.square = to;
	if (cover) {
		cover.square = from;
		side.tally.reassignments++;
	} else {
		play.report?.("pitch.square.free", leader.id, { from, to });
	}
}

/** The team-mate whose square the leader entered. */
function swap({ report }: Play, side: Side, from: Square, to: Square): Outfielder | undefined {
	const owner = teamMatesOf(side).find((player) => player.square === to);
	if (owner) report?.("pitch.square.swap", leaderOf(side).id, { from, to, teamMate: owner.id });
	return owner;
}

/** Of the team-mates in a column that the leader entered, the nearest to its old square. A tie goes to the lower number. */
function coverFromColumn(play: Play, side: Side, from: Square, to: Square): Outfielder | undefined {
	if (columnOf(to) === columnOf(from)) return undefined;
	const vacancy = toWorld(side.team, middleOf(play.match.pitch, side.gridForward, from));
	const candidates = teamMatesOf(side)
		.filter((player) => columnOf(player.square) === columnOf(to))
		.map((player) => ({ player, metres: distance(player, vacancy) }))
		.sort((a, b) => a.metres - b.metres || a.player.number - b.player.number);
	const nearest = candidates[0]?.player;
	if (!nearest) return undefined;
	play.report?.("pitch.square.column", leaderOf(side).id, {
		from,
		to,
		teamMate: nearest.id,
		candidates: candidates.map(({ player, metres }) => ({ player: player.id, metres })),
	});
	return nearest;
}
