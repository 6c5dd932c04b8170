import type { RunState, Simulation } from "./simulation.ts";

/** What a studio writes: a `Simulation` that may leave out whatever has an obvious default. */
export type OwnSimulation<State extends RunState = RunState> = Partial<Simulation<State>> &
	Pick<Simulation<State>, "tickSeconds" | "maxTicks" | "start" | "step">;

/** Methods are bound, so that an instance of a class will do. */
export function completed<State extends RunState>(own: OwnSimulation<State>): Simulation<State> {
	const { tickSeconds, maxTicks, overlays, rules } = own;
	return {
		tickSeconds,
		maxTicks,
		bounds: own.bounds ?? { min: { x: 0, y: 0 }, max: { x: 1, y: 1 } },
		legend: own.legend ?? [],
		steerable: own.steerable ?? false,
		overlays,
		rules,
		start: own.start.bind(own),
		step: own.step.bind(own),
		isOver: own.isOver?.bind(own) ?? (() => false),
		metrics: own.metrics?.bind(own) ?? (() => ({})),
		draw: own.draw?.bind(own) ?? (() => {}),
		explain:
			own.explain?.bind(own) ?? (({ subject, rule }) => `${subject}: ${rules?.[rule] ?? rule}`),
		inspect: own.inspect?.bind(own),
		milestones: own.milestones?.bind(own),
		commands: own.commands?.bind(own),
	};
}
