import { type Actor, type Field, reachTo } from "./field.ts";

export function isAsleep({ minion }: Actor): boolean {
	return minion.firstWave?.stage === "asleep";
}

/**
 * It wakes when it is hit, or when an enemy enters its wake-up range. This is checked on every
 * tick: waking only on sweeps would let their phases undo the mirroring.
 */
export function wake(actor: Actor, hitBy: string | undefined, field: Field): boolean {
	const range = actor.kind.wakeUpRange;
	const enemy = field.around(actor, range).find((other) => other.team !== actor.team);
	if (hitBy !== undefined) field.report?.(actor, "lane.first.wake", { hitBy });
	else if (enemy === undefined) return false;
	else {
		const distance = reachTo(actor, enemy);
		field.report?.(actor, "lane.first.wake", { enemy: enemy.id, distance, range });
	}
	actor.minion.firstWave = { stage: "waking", onlyCastersTick: null };
	return true;
}

/** The search on waking uses the larger first-acquisition range; after that, the normal one. */
export function searchRange(actor: Actor, field: Field): number {
	const { firstWave } = actor.minion;
	const { firstAcquisitionRange: range, unit } = actor.kind;
	if (firstWave?.stage !== "waking") return unit.acquisitionRange;
	firstWave.stage = "seeking";
	field.report?.(actor, "lane.first.wide-search", { range, usualRange: unit.acquisitionRange });
	return range;
}

/** Its search for a first target passes over casters, or melee would run at the back line. */
export function passOverCasters(actor: Actor, enemies: Actor[], field: Field): Actor[] {
	const { firstWave } = actor.minion;
	if (firstWave?.stage !== "seeking" || !actor.kind.behaviour.firstWave.skipCasters) return enemies;
	const casters = enemies.filter(isCaster);
	const onlyCasters = casters.length > 0 && casters.length === enemies.length;
	firstWave.onlyCastersTick = onlyCasters ? (firstWave.onlyCastersTick ?? field.tick) : null;
	if (casters.length > 0) {
		field.report?.(actor, "lane.first.skip-casters", { casters: casters.map(({ id }) => id) });
	}
	return enemies.filter((enemy) => !isCaster(enemy));
}

/** Having found only casters for long enough, it accepts them. */
export function allowCasters(actor: Actor, field: Field): boolean {
	const since = actor.minion.firstWave?.onlyCastersTick ?? null;
	if (since === null || field.tick - since < actor.kind.allowCastersTicks) return false;
	const seconds = (field.tick - since) * field.setup.scenario.tickSeconds;
	field.report?.(actor, "lane.first.allow-casters", { seconds });
	settle(actor);
	return true;
}

/** Its search for a first target is over. */
export function settle({ minion }: Actor): void {
	if (minion.firstWave !== null) minion.firstWave = { stage: "settled", onlyCastersTick: null };
}

/** It prefers the enemy that the fewest allies are targeting. */
export function distributesFire({ minion, kind }: Actor): boolean {
	return minion.firstWave !== null && kind.behaviour.firstWave.distributeFire;
}

/** An allied minion's call for help, or a collision, causes no sweep. */
export function keepsRadioSilence({ minion, kind }: Actor): boolean {
	return minion.firstWave !== null && kind.behaviour.firstWave.radioSilence;
}

/** Its target's death ends all first-wave behaviour. */
export function leaveFirstWave(actor: Actor, field: Field): void {
	if (actor.minion.firstWave === null) return;
	field.report?.(actor, "lane.first.off.target-died", { target: actor.target });
	actor.minion.firstWave = null;
}

function isCaster(enemy: Actor): boolean {
	return enemy.kind.unit.role === "caster";
}
