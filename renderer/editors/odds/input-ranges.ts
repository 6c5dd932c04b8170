import type { RewardCollection } from "../../../core/odds/odds.ts";
import type { Content } from "../../../sim/generated/content.ts";
import { linkLootTable, linkRewardSet } from "../../../sim/loot/link.ts";
import type { LinkedRewardSet, LinkedTable } from "../../../sim/loot/linked.ts";
import { innermostFirst } from "../../../sim/loot/nesting.ts";
import { BONUS } from "../../../sim/loot/roll-reward-set.ts";
import { nudge, roundStep } from "../../canvas/snap.ts";
import { extentOf } from "../chart/plot.ts";

/** The values of an input that are worth trying. They take in 0, which it is where none is given. */
export interface InputRange {
	readonly name: string;
	readonly min: number;
	readonly max: number;
	readonly step: number;
	/** Where a condition lets an entry in or out. */
	readonly thresholds: readonly number[];
}

/** A value at which an input matters: a point of a curve, or an end of a condition. */
interface Landmark {
	readonly input: string;
	readonly at: number;
	readonly kind: "point" | "min" | "max";
}

const WHOLE_STOPS = 200;
const FRACTIONAL_STOPS = 100;
/** Where the content gives no sense of an input's size. */
const USUAL_SPAN = 10;
/** How far a slider goes past a threshold, as a part of its distance from 0. */
const OVERSHOOT = 0.5;

/** For each input that the record reads, or any table within it; none if it doesn't link. */
export function inputRanges(
	content: Content,
	collection: RewardCollection,
	id: string,
): InputRange[] {
	const linked =
		collection === "lootTables" ? linkLootTable(content, id) : linkRewardSet(content, id);
	if (!linked.ok) return [];
	const { value } = linked;
	const landmarks = "tiers" in value ? landmarksOfSet(value) : landmarksOfTables([value]);
	const names = [...new Set(landmarks.map(({ input }) => input))];
	return names
		.sort((a, b) => Number(b === BONUS) - Number(a === BONUS) || (a < b ? -1 : 1))
		.map((name) =>
			rangeOver(
				name,
				landmarks.filter(({ input }) => input === name),
			),
		);
}

/** The bonus runs from where the top tier is out of reach to where it is certain. */
function landmarksOfSet({ roll, tiers }: LinkedRewardSet): Landmark[] {
	const top = Math.ceil(tiers.at(-1)?.min ?? 0);
	return [
		{ input: BONUS, at: top - roll.max - 1, kind: "point" },
		{ input: BONUS, at: top - roll.min, kind: "point" },
		...landmarksOfTables(tiers.flatMap(({ loot }) => loot)),
	];
}

function landmarksOfTables(roots: readonly LinkedTable[]): Landmark[] {
	const tablesIn = ({ entries }: LinkedTable) => entries.flatMap(({ table }) => table ?? []);
	return innermostFirst(roots, tablesIn)
		.flatMap(({ tables }) => tables.flatMap(({ entries }) => entries))
		.flatMap(({ share, when }): Landmark[] => [
			...(typeof share === "number"
				? []
				: share.curve.points.map(
						({ x }): Landmark => ({ input: share.input, at: x, kind: "point" }),
					)),
			...when.flatMap(({ input, min, max }): Landmark[] => [
				{ input, at: min, kind: "min" },
				{ input, at: max, kind: "max" },
			]),
		]);
}

function rangeOver(name: string, all: readonly Landmark[]): InputRange {
	const landmarks = all.filter(({ at }) => Number.isFinite(at));
	const thresholds = landmarks.filter(({ kind }) => kind !== "point");
	const hasSize = landmarks.some(({ at }) => at !== 0);
	const reach = thresholds.map(({ at, kind }) => {
		if (hasSize) return at + at * OVERSHOOT;
		return (kind === "min" ? -USUAL_SPAN : USUAL_SPAN) * OVERSHOOT;
	});
	const points = landmarks.filter(({ kind }) => kind === "point").map(({ at }) => at);
	const [low, high] = extentOf([0, ...points, ...reach]);
	const span = high - low || USUAL_SPAN;
	// A curve from 0 to 1 is likely over a fraction, but a condition at 1 is a flag.
	const integer = landmarks.every(({ at }) => Number.isInteger(at)) && (span > 1 || name === BONUS);
	const step = roundStep(span / (integer ? WHOLE_STOPS : FRACTIONAL_STOPS), { integer });
	const stepsTo = (end: number) => Number((end / step).toPrecision(12));
	return {
		name,
		min: nudge(0, Math.floor(stepsTo(low)), step),
		max: nudge(0, Math.ceil(stepsTo(low + span)), step),
		step,
		thresholds: [...new Set(thresholds.map(({ at }) => at))],
	};
}
