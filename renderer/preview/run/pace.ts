const LONGEST_REAL_TICK_SECONDS = 1;
const COARSE_TICKS_A_SECOND = 20;

/** Seconds of a run that pass in one of ours at 1×. A run of weeks can't be watched in real time. */
export function paceOf(tickSeconds: number): number {
	return tickSeconds > LONGEST_REAL_TICK_SECONDS ? tickSeconds * COARSE_TICKS_A_SECOND : 1;
}
