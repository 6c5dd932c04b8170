import { type Actor, type Field, isInRange } from "./field.ts";
import type { Minion } from "./state.ts";

/** An enemy that it has not lately given up on. */
export function isValidTarget(actor: Actor, other: Actor, field: Field): boolean {
	return other.team !== actor.team && !isIgnored(actor.minion, other, field.tick);
}

/** A new target must be in range too, though an old one is followed beyond it. */
export function canAcquire(actor: Actor, other: Actor, field: Field): boolean {
	return (
		isValidTarget(actor, other, field) && isInRange(actor, other, actor.kind.unit.acquisitionRange)
	);
}

/** A new target restarts the give-up clock. */
export function takeTarget(minion: Minion, target: Actor, tick: number): void {
	if (minion.target !== target.id) {
		dropTarget(minion);
		minion.target = target.id;
		minion.chaseTick = tick;
	}
	minion.activity = "fight";
}

/** An attack cut short in its wind-up is lost, but costs no wait before the next. */
export function dropTarget(minion: Minion): void {
	if (minion.strikeTick !== null) minion.readyTick = 0;
	if (minion.target !== null) minion.detourSide = 0;
	minion.strikeTick = null;
	minion.target = null;
	minion.activity = "idle";
}

export function ignore({ minion, kind }: Actor, enemy: Actor, tick: number): void {
	const stillIgnored = minion.ignored.filter(({ untilTick }) => tick < untilTick);
	minion.ignored = [...stillIgnored, { id: enemy.id, untilTick: tick + kind.ignoreTicks }];
}

function isIgnored(minion: Minion, enemy: Actor, tick: number): boolean {
	return minion.ignored.some(({ id, untilTick }) => id === enemy.id && tick < untilTick);
}
