import type { Controls } from "../../../sim/shared/controls.ts";
import type { RunState, Simulation } from "../../../sim/shared/simulation.ts";
import { toTicks } from "../../../sim/shared/ticks.ts";
import type { Trace } from "../../../sim/shared/trace.ts";
import { DecisionLog } from "./decision-log.ts";

const LEAST_TICKS_BETWEEN_CHECKPOINTS = 100;
/** Keeps memory flat however long the run is. */
const MOST_CHECKPOINTS = 200;

/** Timed in seconds, so that it keeps its moment when an edit changes the length of a tick. */
export interface Input {
	readonly atSeconds: number;
	readonly controls: Controls;
}

interface Moment {
	readonly state: RunState;
	readonly log: DecisionLog;
}

/** One run, which can be wound to any tick: forward by stepping, back by starting again from a checkpoint. */
export class Replay {
	readonly simulation: Simulation;
	/** `maxTicks`, until the run is seen to end sooner. */
	lastTick: number;
	private now: Moment;
	private readonly controlsByTick = new Map<number, Controls>();
	/** The nth is the moment at n × `checkpointTicks`. */
	private readonly checkpoints: Moment[];
	private readonly checkpointTicks: number;
	private readonly trace: Trace = (decision) => this.now.log.add(decision);

	constructor(simulation: Simulation, seed: number, inputs: readonly Input[] = []) {
		this.simulation = simulation;
		this.lastTick = simulation.maxTicks;
		this.checkpointTicks = Math.max(
			LEAST_TICKS_BETWEEN_CHECKPOINTS,
			Math.ceil(simulation.maxTicks / MOST_CHECKPOINTS),
		);
		this.now = { state: simulation.start(seed), log: new DecisionLog(simulation.tickSeconds) };
		this.checkpoints = [copyOf(this.now)];
		for (const input of inputs) this.record(input);
	}

	get state(): RunState {
		return this.now.state;
	}

	get log(): DecisionLog {
		return this.now.log;
	}

	get inputs(): Input[] {
		const { tickSeconds } = this.simulation;
		return [...this.controlsByTick].map(([tick, controls]) => ({
			atSeconds: tick * tickSeconds,
			controls,
		}));
	}

	/** Winds to `tick`, or to the end if that comes first. Returns false if `shouldYield` stopped it on the way. */
	seek(tick: number, shouldYield = () => false): boolean {
		const index = Math.min(Math.floor(tick / this.checkpointTicks), this.checkpoints.length - 1);
		const checkpoint = this.checkpoints[index];
		if (checkpoint && (tick < this.state.tick || checkpoint.state.tick > this.state.tick)) {
			this.now = copyOf(checkpoint);
		}
		while (this.state.tick < Math.min(tick, this.lastTick)) {
			this.step();
			if (shouldYield()) break;
		}
		return this.state.tick >= Math.min(tick, this.lastTick);
	}

	/** The run takes a new course from that moment, so controls given for later ones are dropped. */
	give(input: Input): void {
		const tick = this.record(input);
		for (const later of this.controlsByTick.keys()) {
			if (later > tick) this.controlsByTick.delete(later);
		}
		this.checkpoints.splice(Math.floor(tick / this.checkpointTicks) + 1);
		if (tick < this.lastTick) this.lastTick = this.simulation.maxTicks;
		if (tick < this.state.tick) this.seek(tick);
	}

	private record({ atSeconds, controls }: Input): number {
		const tick = toTicks(atSeconds, this.simulation.tickSeconds);
		this.controlsByTick.set(tick, { ...this.controlsByTick.get(tick), ...controls });
		return tick;
	}

	private step(): void {
		const { simulation, state } = this;
		if (!simulation.isOver(state)) {
			simulation.step(state, this.controlsByTick.get(state.tick), this.trace);
		}
		if (simulation.isOver(state)) this.lastTick = state.tick;
		if (state.tick !== this.checkpoints.length * this.checkpointTicks) return;
		this.checkpoints.push(copyOf(this.now));
		this.now = { state, log: this.log.copy(state.tick) };
	}
}

function copyOf({ state, log }: Moment): Moment {
	return { state: structuredClone(state), log: log.copy(state.tick) };
}
