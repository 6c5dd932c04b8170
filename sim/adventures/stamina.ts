import type { GrownMinion, Moment } from "./moment.ts";
import type { OwnedMinion } from "./record.ts";
import { subjectOf } from "./rule-ids.ts";

/** The minion with its stamina brought up to now. Nothing counts it in between. */
export function rested(moment: Moment, { owned, growth, level }: GrownMinion): OwnedMinion {
	const { secondsPerStamina } = growth.template;
	const secondsPassed = moment.now - owned.staminaAtSeconds;
	const regained = Math.floor(secondsPassed / secondsPerStamina);
	const stamina = Math.min(level.maxStamina, owned.stamina + regained);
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
