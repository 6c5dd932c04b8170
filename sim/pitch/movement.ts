import { arrive, move, type Physique, separate, sidestep } from "../shared/steering.ts";
import { distance, length, type Vector } from "../shared/vector.ts";
import type { Newtons } from "./facts.ts";
import { ontoPitch } from "./ground.ts";
import type { Job, Play } from "./play.ts";
import { type Player, sideOf } from "./state.ts";

/** A pull to `target`, mixed with a push away from others and a step round whoever is in the way. */
export function weaveTo(
	play: Play,
	player: Player,
	job: Job,
	gait: Physique,
	target: Vector,
): void {
	separate(player, gait, play.match.neighbours);
	credit(player, player.forces.push);
	sidestep(player, gait, target);
	credit(player, player.forces.sidestep);
	pullTo(player, gait, target);
	play.intend?.(player, { job, gait, target, makesRoom: true });
}

/** A pull alone: nobody pushes the player off its line. */
export function runTo(play: Play, player: Player, job: Job, gait: Physique, target: Vector): void {
	pullTo(player, gait, target);
	play.intend?.(player, { job, gait, target, makesRoom: false });
}

function pullTo(player: Player, gait: Physique, target: Vector): void {
	arrive(player, gait, target);
	credit(player, player.forces.pull);
}

/** Puts down to `force`, one of the player's own, all that has not yet been accounted for. */
export function credit(player: Player, force: { x: number; y: number }): void {
	const { keeperPush, push, sidestep, pull } = player.forces;
	force.x += player.forceX - (keeperPush.x + push.x + sidestep.x + pull.x);
	force.y += player.forceY - (keeperPush.y + push.y + sidestep.y + pull.y);
}

export function forgetForces({ forces: { keeperPush, push, sidestep, pull } }: Player): void {
	keeperPush.x = push.x = sidestep.x = pull.x = 0;
	keeperPush.y = push.y = sidestep.y = pull.y = 0;
}

export function newtonsOn({ forces }: Player): Newtons {
	return {
		keeperPushNewtons: length(forces.keeperPush),
		pushNewtons: length(forces.push),
		sidestepNewtons: length(forces.sidestep),
		pullNewtons: length(forces.pull),
	};
}

/** The forces act. A player who reaches a line stops going that way. */
export function run({ match, state }: Play, player: Player): void {
	const from = { x: player.x, y: player.y };
	move(player, match.profile(player.id).gaits.run, match.pitch.tickSeconds);
	const { x, y } = ontoPitch(match.pitch, player);
	if (x !== player.x) player.velocityX = 0;
	if (y !== player.y) player.velocityY = 0;
	player.x = x;
	player.y = y;
	sideOf(state, player.team).tally.metresRun += distance(from, player);
}
