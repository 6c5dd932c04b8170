import type { GrownMinion, Moment } from "./moment.ts";
import type { OwnedMinion } from "./record.ts";
import { subjectOf } from "./rule-ids.ts";

/** In whole points. Nothing counts it in between. */
export function staminaOf({ now }: Moment, { owned, growth, level }: GrownMinion): number {
	const regained = Math.floor((now - owned.staminaAtSeconds) / growth.template.secondsPerStamina);
	return Math.min(level.maxStamina, owned.stamina + regained);
}

/** The minion with its stamina brought up to now. */
export function rested(moment: Moment, minion: GrownMinion): OwnedMinion {
	const { owned, growth, level } = minion;
	const { secondsPerStamina } = growth.template;
	const secondsPassed = moment.now - owned.staminaAtSeconds;
	const stamina = staminaOf(moment, minion);
	// The part-point is kept as time, so no rounding can add up. A full minion saves none.
	const partSeconds = stamina < level.maxStamina ? secondsPassed % secondsPerStamina : 0;
	moment.report?.("adventure.stamina", subjectOf(owned.template), {
		had: owned.stamina,
		secondsPassed,
		stamina,
		partSeconds,
		maxStamina: level.maxStamina,
		clockBehindSeconds: moment.clockBehindSeconds,
	});
	return { ...owned, stamina, staminaAtSeconds: moment.now - partSeconds };
}

/** When it will be full if it spends none, or null if it is. */
export function fullAtSeconds(moment: Moment, minion: GrownMinion): number | null {
	const { stamina, staminaAtSeconds } = rested(moment, minion);
	const missing = minion.level.maxStamina - stamina;
	return missing > 0 ? staminaAtSeconds + missing * minion.growth.template.secondsPerStamina : null;
}
