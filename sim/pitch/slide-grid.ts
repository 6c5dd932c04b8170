import { betweenGoalLines, gridLength, toSpot } from "./grid.ts";
import type { Play } from "./play.ts";
import { leaderOf, phaseOf, type Side } from "./state.ts";

/** The leader's last move, in metres. */
interface Stride {
	/** Negative going back. */
	readonly forward: number;
	/** How far it now is outside each edge of the grid. Negative inside. */
	readonly behindBackEdge: number;
	readonly pastFrontEdge: number;
}

/** Moves the whole formation up or down the pitch after its leader. */
export function slideGrid({ match, state, report }: Play, side: Side): void {
	const leader = leaderOf(side);
	const { forward } = toSpot(side.team, leader);
	const halfGrid = gridLength(match.pitch) / 2;
	const stride: Stride = {
		forward: forward - side.leaderWasForward,
		behindBackEdge: side.gridForward - halfGrid - forward,
		pastFrontEdge: forward - (side.gridForward + halfGrid),
	};
	if (stride.forward === 0) return;

	const { rule, metres } = phaseOf(state, side) === "attack" ? attack(stride) : defend(stride);
	const wanted = side.gridForward + metres;
	const reached = betweenGoalLines(match.pitch, wanted);
	report?.(rule, leader.id, {
		leaderMetres: stride.forward,
		gridMetres: reached - side.gridForward,
		atGoalLine: reached !== wanted,
	});
	side.gridForward = reached;
	side.leaderWasForward = forward;
}

/** While play is stopped, the grid stays where the restart put it, wherever the leader walks. */
export function pauseGrid(side: Side): void {
	side.leaderWasForward = toSpot(side.team, leaderOf(side)).forward;
}

// A new leader may start outside the grid, which then follows at its pace and never jumps to it.

function attack({ forward, behindBackEdge }: Stride) {
	if (forward > 0) return { rule: "pitch.attack.advance", metres: forward } as const;
	if (behindBackEdge <= 0) return { rule: "pitch.attack.hold", metres: 0 } as const;
	return { rule: "pitch.attack.retreat", metres: Math.max(forward, -behindBackEdge) } as const;
}

function defend({ forward, pastFrontEdge }: Stride) {
	if (forward < 0) return { rule: "pitch.defend.retreat", metres: forward } as const;
	if (pastFrontEdge <= 0) return { rule: "pitch.defend.hold", metres: 0 } as const;
	return { rule: "pitch.defend.advance", metres: Math.min(forward, pastFrontEdge) } as const;
}
