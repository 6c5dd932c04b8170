import type { WhyKick } from "./facts.ts";
import { goalOf } from "./ground.ts";
import type { Kick } from "./kicks.ts";
import { newtonsOn, weaveTo } from "./movement.ts";
import { bestOpenPass, bestPass, type Pass, passFacts, weighPasses, worthOf } from "./passing.ts";
import type { Play } from "./play.ts";
import { shoot, weighShot } from "./shooting.ts";
import { type Ball, otherTeam, type Player } from "./state.ts";

/** A carrier that nobody steers runs at goal, and looks up every so often: shoot, or else pass, or else dribble on. */
export function carry(play: Play, ball: Ball, carrier: Player): Kick | undefined {
	const { match, state } = play;
	const { footballer, squad, gaits } = match.profile(carrier.id);
	weaveTo(play, carrier, gaits.dribble, goalOf(match.pitch, otherTeam(carrier.team)));
	const heldTicks = state.tick - ball.sinceTick;
	if (heldTicks === 0 || heldTicks % match.ticks(footballer.reactionSeconds) !== 0)
		return undefined;

	const shot = weighShot(play, ball, carrier);
	if (shot.refused === null) return shoot(play, shot, "chosen");
	if (heldTicks >= match.ticks(squad.onTheBall.longestHoldSeconds)) {
		return release(play, ball, carrier, "held too long");
	}
	const passes = weighPasses(play, ball, carrier);
	const best = bestOpenPass(passes);
	const ownWorth = worthOf(play, carrier);
	if (best && best.worth >= ownWorth + squad.onTheBall.passMargin) {
		return pass(play, best, passes, "chosen");
	}
	play.report?.("pitch.carrier.dribble", carrier.id, {
		noShot: shot.refused,
		ownWorth,
		candidates: passFacts(passes),
		...newtonsOn(carrier),
	});
	return undefined;
}

/** What a command has asked of blue's carrier, however unwise. */
export function kickAsAsked(play: Play, ball: Ball, carrier: Player): Kick | undefined {
	if (carrier.team !== "blue" || !play.asked) return undefined;
	if (play.asked === "pass") return release(play, ball, carrier, "told");
	return shoot(play, weighShot(play, ball, carrier), "told");
}

/** The best pass there is, or a shot for a player with no team-mates. */
export function release(play: Play, ball: Ball, kicker: Player, why: WhyKick): Kick {
	const passes = weighPasses(play, ball, kicker);
	const best = bestPass(passes);
	return best ? pass(play, best, passes, why) : shoot(play, weighShot(play, ball, kicker), why);
}

function pass(play: Play, { kick, receiver }: Pass, all: readonly Pass[], why: WhyKick): Kick {
	play.report?.("pitch.carrier.pass", kick.kicker.id, {
		to: receiver.id,
		why,
		ownWorth: worthOf(play, kick.kicker),
		candidates: passFacts(all),
	});
	return kick;
}
