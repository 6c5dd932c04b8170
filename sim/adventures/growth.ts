import { curveAt } from "../curves/curve.ts";
import type { Content, Curve, MinionTemplate } from "../generated/content.ts";
import { recordOf } from "../shared/record-of.ts";
import { clamp } from "../shared/vector.ts";

/** The most that a curve gives here. Sums of such figures are still exact. */
export const MAX_FIGURE = 1e12;

/** What a minion is at one level. It is the same for every player. */
export interface MinionLevel {
	readonly level: number;
	/** The total that it takes to get here. */
	readonly experience: number;
	readonly maxStamina: number;
	readonly stats: ReadonlyMap<string, number>;
}

/** A template, with its curves worked out from level 1 to the cap. */
export interface Growth {
	readonly template: MinionTemplate;
	readonly levels: readonly [MinionLevel, ...MinionLevel[]];
}

export function growthOf({ curves }: Content, template: MinionTemplate): Growth {
	const curveOf = (id: string) => recordOf(curves, "curve", id);
	const at = (level: number): MinionLevel => ({
		level,
		experience: experienceAt(curveOf(template.experienceCurve), level),
		maxStamina: maxStaminaAt(curveOf(template.staminaCurve), level),
		stats: new Map(
			template.stats.map(({ stat, curve, scale }) => [stat, statAt(curveOf(curve), level, scale)]),
		),
	});
	const above = Array.from({ length: template.levelCap - 1 }, (_, index) => at(index + 2));
	return { template, levels: [at(1), ...above] };
}

export function experienceAt(curve: Curve, level: number): number {
	return level === 1 ? 0 : figureAt(curve, level);
}

export function maxStaminaAt(curve: Curve, level: number): number {
	return Math.floor(figureAt(curve, level));
}

export function statAt(curve: Curve, level: number, scale: number): number {
	return figureAt(curve, level) * scale;
}

export function levelWith({ levels }: Growth, experience: number): MinionLevel {
	return levels.findLast((level) => level.experience <= experience) ?? levels[0];
}

export function capOf({ levels }: Growth): MinionLevel {
	return levels.at(-1) ?? levels[0];
}

export function statOf({ stats }: MinionLevel, stat: string): number {
	return stats.get(stat) ?? 0;
}

/** Kept from `least` to `MAX_FIGURE`, and never NaN, however wild the curve. */
export function figureAt(curve: Curve, x: number, least = 0): number {
	return clamp(curveAt(curve, x), least, MAX_FIGURE) || 0;
}
