import { type RunOutcome, refuseToRun } from "../../core/runs/outcome.ts";
import type { Player } from "../../core/runs/player.ts";
import { type RunResult, run } from "../../sim/shared/run.ts";
import type { Trace } from "../../sim/shared/trace.ts";
import { withJsonLines } from "../json-lines.ts";

/** Asks for a run's decisions to be counted. */
export interface Tracing {
	/** Where to write them too, as JSON Lines. */
	readonly file: string | undefined;
}

export interface PlayedRun extends RunResult {
	readonly seconds: number;
	/** How many decisions each rule made. Empty unless the run was traced. */
	readonly fired: Readonly<Record<string, number>>;
}

export function playSeed(player: Player, seed: number, tracing?: Tracing): RunOutcome<PlayedRun> {
	const counts = new Map<string, number>();
	const count: Trace = ({ rule }) => counts.set(rule, (counts.get(rule) ?? 0) + 1);
	const play = (trace?: Trace) =>
		player((simulation) => {
			const result = run(simulation, seed, trace);
			const fired = Object.fromEntries([...counts].sort(([a], [b]) => (a < b ? -1 : 1)));
			return { ...result, seconds: result.ticks * simulation.tickSeconds, fired };
		});
	if (tracing?.file === undefined) return play(tracing && count);
	const written = withJsonLines(tracing.file, (addLine) =>
		play((decision) => {
			count(decision);
			addLine(decision);
		}),
	);
	return written.ok ? written.value : refuseToRun(written.message);
}
