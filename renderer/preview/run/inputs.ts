import type { ScenarioRecording } from "../../../sim/generated/content.ts";
import type { Controls } from "../../../sim/shared/controls.ts";
import { toTicks } from "../../../sim/shared/ticks.ts";

/** Timed in seconds, so that it keeps its moment when an edit changes the length of a tick. */
export type Input = ScenarioRecording["inputs"][number];

/** Without the dust that a product of ticks leaves, since inputs may be saved for people to read. */
export function inputAt(tick: number, tickSeconds: number, controls: Controls): Input {
	return { atSeconds: Number((tick * tickSeconds).toPrecision(12)), ...controls };
}

/**
 * A tick has room for one command, so a second waits for the next that is free: of the designer's
 * own, and of those that the scenario has `recorded`.
 */
export function controlsByTick(
	inputs: readonly Input[],
	tickSeconds: number,
	recorded: readonly Input[] = [],
): Map<number, Controls> {
	const tickOf = ({ atSeconds }: Input) => toTicks(atSeconds, tickSeconds);
	const taken = new Set(recorded.filter(({ command }) => command !== undefined).map(tickOf));
	const byTick = new Map<number, Controls>();
	for (const input of inputs) {
		const { atSeconds: _, ...controls } = input;
		let tick = tickOf(input);
		if (controls.command !== undefined) {
			while (taken.has(tick)) tick++;
			taken.add(tick);
		}
		byTick.set(tick, { ...byTick.get(tick), ...controls });
	}
	return byTick;
}

/** The run takes a new course from that moment, so inputs given for later ones are dropped. */
export function withInput(inputs: readonly Input[], input: Input): Input[] {
	const isOverruled = ({ atSeconds, steerTo }: Input) =>
		atSeconds > input.atSeconds || (atSeconds === input.atSeconds && steerTo && input.steerTo);
	return [...inputs.filter((earlier) => !isOverruled(earlier)), input];
}

/** Turns a dial further, if it was the last thing set, and no earlier than `sinceSeconds`. */
export function withDialTurned(
	inputs: readonly Input[],
	turn: Input,
	sinceSeconds: number,
): Input[] | undefined {
	const last = inputs.at(-1);
	if (last?.value === undefined || turn.value === undefined) return undefined;
	const isRecent = last.atSeconds >= sinceSeconds && last.atSeconds < turn.atSeconds;
	if (last.command !== turn.command || !isRecent) return undefined;
	return inputs.with(-1, { ...last, value: turn.value });
}
