import type { AdventuresScenario, Content } from "../../generated/content.ts";
import { withRecording } from "../../shared/recorded.ts";
import type { Simulation } from "../../shared/simulation.ts";
import { stayLoggedIn } from "./client.ts";
import { COMMANDS } from "./commands.ts";
import { followCue } from "./cues.ts";
import { drawSeason, LEGEND } from "./draw.ts";
import { explainAdventure } from "./explain.ts";
import { followHabits } from "./habits.ts";
import { seasonMetrics } from "./metrics.ts";
import { prepareSeason } from "./season.ts";
import { boundsOf } from "./sheet.ts";
import { startSeason } from "./start.ts";
import type { AdventuresState } from "./state.ts";
import { scrollTimeline } from "./timeline.ts";

/** The ticks are the player's. The adventures themselves run only when the player does something. */
export function createAdventuresSimulation(
	content: Content,
	scenario: AdventuresScenario,
): Simulation<AdventuresState> {
	const season = prepareSeason(content, scenario);
	const simulation: Simulation<AdventuresState> = {
		tickSeconds: scenario.tickSeconds,
		maxTicks: season.maxTicks,
		bounds: boundsOf(season),
		legend: LEGEND,
		steerable: false,
		commands: () => COMMANDS.map(({ id, label }) => ({ id, label })),
		start: (seed) => startSeason(season, seed),
		step(state, controls, trace) {
			const turn = { season, state, trace };
			for (const cue of season.cuesByTick.get(state.tick) ?? []) followCue(turn, cue);
			if (controls) COMMANDS.find(({ id }) => id === controls.command)?.obey(turn);
			if (season.player) followHabits(turn, season.player);
			stayLoggedIn(turn);
			state.tick++;
			scrollTimeline(turn);
		},
		isOver: (state) => state.tick >= season.maxTicks,
		metrics: (state) => seasonMetrics({ season, state }),
		draw: (state, pen) => drawSeason({ season, state }, pen),
		explain: (decision) => explainAdventure(content, decision),
	};
	return withRecording(simulation, scenario.recording);
}
