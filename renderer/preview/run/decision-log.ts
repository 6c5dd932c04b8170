import { toTicks } from "../../../sim/shared/ticks.ts";
import type { Decision } from "../../../sim/shared/trace.ts";
import { paceOf } from "./pace.ts";

/** A decision that is made again within this time is the same one, going on. */
const REPEAT_SECONDS = 0.5;
const MEMORY_SECONDS = 30;

/** A decision, however many ticks running it was made. */
export interface Streak {
	/** Counts up through a run. */
	readonly serial: number;
	readonly firstTick: number;
	readonly latest: Decision;
}

/** The recent decisions of a run, with repeats folded together so that a person can read them. */
export class DecisionLog {
	private readonly tickSeconds: number;
	private streaks = new Map<number, Streak>();
	/** The last streak of each subject and rule. */
	private serials = new Map<string, number>();
	private nextSerial = 0;

	constructor(tickSeconds: number) {
		this.tickSeconds = tickSeconds;
	}

	/** Returns whether it is news, and not an earlier one going on. */
	add(decision: Decision): boolean {
		const key = keyOf(decision);
		const last = this.streaks.get(this.serials.get(key) ?? -1);
		if (last && this.repeats(last.latest, decision)) {
			this.streaks.set(last.serial, { ...last, latest: decision });
			return false;
		}
		const serial = this.nextSerial++;
		this.serials.set(key, serial);
		this.streaks.set(serial, { serial, firstTick: decision.tick, latest: decision });
		return true;
	}

	/** Newest first, but those of one tick in the order they were made, since a cause comes before its effects. */
	recent(tick: number, subject?: string): Streak[] {
		return this.remembered(tick)
			.filter(({ latest }) => subject === undefined || latest.subject === subject)
			.sort((a, b) => b.firstTick - a.firstTick || a.serial - b.serial);
	}

	/** A separate log of what is still remembered at `tick`. */
	copy(tick: number): DecisionLog {
		const copy = new DecisionLog(this.tickSeconds);
		const kept = this.remembered(tick);
		copy.streaks = new Map(kept.map((streak) => [streak.serial, streak]));
		copy.serials = new Map(kept.map(({ latest, serial }) => [keyOf(latest), serial]));
		copy.nextSerial = this.nextSerial;
		return copy;
	}

	private remembered(tick: number): Streak[] {
		const oldest = tick - toTicks(MEMORY_SECONDS * paceOf(this.tickSeconds), this.tickSeconds);
		return [...this.streaks.values()].filter(({ latest }) => latest.tick >= oldest);
	}

	/** Distances and times drift from tick to tick. A different target or square is news. */
	private repeats(last: Decision, next: Decision): boolean {
		if (next.tick - last.tick > toTicks(REPEAT_SECONDS, this.tickSeconds)) return false;
		for (const name in next.facts) {
			const fact = next.facts[name];
			if (typeof fact === "string" && fact !== last.facts[name]) return false;
		}
		return true;
	}
}

function keyOf({ subject, rule }: Decision): string {
	return `${rule} ${subject}`;
}
