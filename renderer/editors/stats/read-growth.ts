import { type Path, valueAt } from "../../../core/json/pointer.ts";
import { children, type Json } from "../../../core/json/value.ts";
import { experienceAt, maxStaminaAt, statAt } from "../../../sim/adventures/growth.ts";
import type { Content, Curve } from "../../../sim/generated/content.ts";

/** One figure of a minion, level by level. */
export interface Series {
	/** The same in the saved version. */
	readonly key: string;
	readonly name: string;
	/** From the template's root. */
	readonly curvePath: Path;
	readonly curve: string | undefined;
	/** From level 1 to the cap. None while the curve is missing or broken. */
	readonly values: readonly number[];
}

export interface StatSeries extends Series {
	readonly index: number;
	readonly scale: number;
	/** At a scale of 1. */
	readonly unscaled: readonly number[];
}

/** As much of a minion's growth as can be made out in a template that may be half typed. */
export interface GrowthSketch {
	readonly levelCap: number;
	readonly stats: readonly StatSeries[];
	/** The total that it takes to reach each level. */
	readonly experience: Series;
	readonly stamina: Series;
}

// The schema's defaults and limits.
const LEVEL_CAP = { usual: 25, most: 200 };
const SCALE = { usual: 1, most: 1000 };
const MOST_STATS = 32;

export function readGrowth(template: Json | undefined, content: Content): GrowthSketch {
	const numberAt = (path: Path, { usual, most }: typeof SCALE) => {
		const value = valueAt(template, path);
		return typeof value === "number" ? Math.min(Math.max(value, 0), most) : usual;
	};
	const textAt = (path: Path) => {
		const value = valueAt(template, path);
		return typeof value === "string" && value !== "" ? value : undefined;
	};
	const levelCap = Math.max(1, Math.floor(numberAt(["levelCap"], LEVEL_CAP)));

	function along(curvePath: Path, figure: (curve: Curve, level: number) => number) {
		const id = textAt(curvePath);
		const curve = content.curves?.find((each) => each.id === id);
		const values = curve ? Array.from({ length: levelCap }, (_, at) => figure(curve, at + 1)) : [];
		return { curvePath, curve: id, values };
	}

	function statSeries(index: number): StatSeries {
		const id = textAt(["stats", index, "stat"]);
		const scale = numberAt(["stats", index, "scale"], SCALE);
		const scaledBy = (by: number) =>
			along(["stats", index, "curve"], (curve, level) => statAt(curve, level, by));
		return {
			key: `stat ${id ?? index}`,
			name: content.minionStats?.find((stat) => stat.id === id)?.name ?? id ?? `Stat ${index + 1}`,
			index,
			scale,
			unscaled: scaledBy(1).values,
			...scaledBy(scale),
		};
	}

	return {
		levelCap,
		stats: children(valueAt(template, ["stats"]))
			.slice(0, MOST_STATS)
			.flatMap(([index]) => (typeof index === "number" ? statSeries(index) : [])),
		experience: {
			key: "experience",
			name: "Experience",
			...along(["experienceCurve"], experienceAt),
		},
		stamina: { key: "stamina", name: "Stamina", ...along(["staminaCurve"], maxStaminaAt) },
	};
}

/** What each level takes beyond the one before. */
export function perLevel(totals: Series): Series {
	const values = totals.values.map((total, at) => total - (totals.values[at - 1] ?? 0));
	return { ...totals, values };
}

/** The saved versions of those that have changed. */
export function changedOf(now: readonly Series[], saved: readonly Series[]): Series[] {
	const figuresOf = (key: string) => now.find((series) => series.key === key)?.values.join();
	return saved.filter(({ key, values }) => values.length > 0 && figuresOf(key) !== values.join());
}

/** Why it can't be drawn, if so. */
export function troubleWith({ name, curve, values }: Series): string | undefined {
	if (values.length > 0) return undefined;
	return curve === undefined
		? `Choose a curve for ${name}.`
		: `${name} can't be drawn: the curve '${curve}' is missing or has an error.`;
}
