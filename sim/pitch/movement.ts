import { arrive, move, separate, sidestep } from "../shared/steering.ts";
import { distance, length } from "../shared/vector.ts";
import { middleOf, ontoPitch, toWorld } from "./grid.ts";
import type { Play } from "./play.ts";
import { type Player, type Side, teamMatesOf } from "./state.ts";

/** Each of the leader's team-mates steers to its square, mixed with a push away from others. */
export function holdPositions(play: Play, side: Side, everyone: readonly Player[]): void {
	const { match, report } = play;
	for (const player of teamMatesOf(side)) {
		const footballer = match.footballer(player.footballer);
		const post = toWorld(side.team, middleOf(match.pitch, side.gridForward, player.square));
		const metresAway = distance(player, post);
		separate(player, footballer, everyone, match.neighbours);
		report?.("pitch.hold-position", player.id, {
			square: player.square,
			metresAway,
			pushNewtons: length({ x: player.forceX, y: player.forceY }),
		});
		sidestep(player, footballer, post);
		arrive(player, footballer, post);
		side.tally.metresOutOfPosition += metresAway;
	}
}

/** The forces act. A player who reaches a line stops going that way. */
export function run({ match }: Play, side: Side): void {
	for (const player of side.players) {
		const from = { x: player.x, y: player.y };
		move(player, match.footballer(player.footballer), match.pitch.tickSeconds);
		const { x, y } = ontoPitch(match.pitch, player);
		if (x !== player.x) player.velocityX = 0;
		if (y !== player.y) player.velocityY = 0;
		player.x = x;
		player.y = y;
		side.tally.metresRun += distance(from, player);
	}
}
