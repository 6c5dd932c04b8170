import { nextFraction } from "../shared/random.ts";
import {
	add,
	direction,
	distance,
	dot,
	perpendicular,
	scale,
	subtract,
	type Vector,
} from "../shared/vector.ts";
import { secondsToRoll, sendBall, setStatus } from "./ball.ts";
import type { Play } from "./play.ts";
import { type Ball, type Outfielder, type Player, sideOf } from "./state.ts";
import { passControl } from "./tactics.ts";

/** A kick as it was meant. It is struck only after everyone has decided and moved. */
export interface Kick {
	readonly kicker: Player;
	readonly aim: Vector;
	readonly speed: number;
	/** A shot has none. */
	readonly receiver: Outfielder | undefined;
}

/** Who could come nearest to cutting out a kick, and by how many metres it would miss. Negative: it wouldn't. */
export interface Lane {
	readonly threat: Player | undefined;
	readonly clearance: number;
}

export function laneOf(play: Play, ball: Ball, kick: Kick, opponents: readonly Player[]): Lane {
	const { match } = play;
	const { caution } = match.profile(kick.kicker.id).squad.onTheBall;
	const heading = direction(ball, kick.aim);
	const metres = distance(ball, kick.aim);
	let threat: Player | undefined;
	// No opponent could be further off than this.
	let clearance = match.pitch.length + match.pitch.width;
	for (const opponent of opponents) {
		const along = Math.min(metres, dot(subtract(opponent, ball), heading));
		if (along <= 0) continue;
		const { footballer, lagSeconds } = match.profile(opponent.id);
		const runSeconds = Math.max(0, secondsToRoll(match.pitch, kick.speed, along) - lagSeconds);
		const covers = footballer.reach + caution * footballer.topSpeed * runSeconds;
		const missesBy = distance(opponent, add(ball, scale(heading, along))) - covers;
		if (missesBy >= clearance) continue;
		threat = opponent;
		clearance = missesBy;
	}
	return { threat, clearance };
}

/** The ball leaves a little off its line, and control passes to whoever it is meant for. */
export function strike(play: Play, ball: Ball, { kicker, aim, speed, receiver }: Kick): void {
	const { match, state } = play;
	const { passSpread, shotSpread } = match.profile(kicker.id).footballer;
	// Two draws, so that small errors are likelier than large ones.
	const error = nextFraction(kicker.luck.kick) - nextFraction(kicker.luck.kick);
	const line = subtract(aim, ball);
	const stray = scale(perpendicular(line), error * (receiver ? passSpread : shotSpread));
	sendBall(ball, add(line, stray), speed);
	setStatus(state, ball, { kind: receiver ? "pass" : "shot", lastTouch: kicker.team });
	unbalance(play, kicker);

	const side = sideOf(state, kicker.team);
	side.tally[receiver ? "passes" : "shots"]++;
	if (receiver) passControl(play, side, receiver.number, "ball");
}

/** The player can't play the ball until it has recovered. */
export function unbalance({ match, state }: Play, player: Player): void {
	player.readyAtTick =
		state.tick + match.ticks(match.profile(player.id).footballer.recoverySeconds);
}
