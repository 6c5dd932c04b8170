import type { Team } from "../shared/pen.ts";
import type { PitchFacts, PitchRule } from "./facts.ts";
import type { Match } from "./match.ts";
import type { PitchState, Player } from "./state.ts";

/** One tick in the making, as every rule sees it. */
export interface Play {
	readonly match: Match;
	readonly state: PitchState;
	/** Blue's squad, then orange's. */
	readonly everyone: readonly Player[];
	readonly opponentsOf: Readonly<Record<Team, readonly Player[]>>;
	/** What a command has asked of blue's carrier in this tick. */
	asked: "pass" | "shoot" | undefined;
	/** Absent with no trace, so that `report?.(…)` never builds the facts. */
	readonly report:
		| (<Rule extends PitchRule>(rule: Rule, subject: string, facts: PitchFacts[Rule]) => void)
		| undefined;
}
