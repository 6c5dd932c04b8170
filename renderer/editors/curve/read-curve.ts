import { valueAt } from "../../../core/json/pointer.ts";
import { child, children, type Json } from "../../../core/json/value.ts";
import type { CurveLayout } from "../../../core/schema/editors/curve-layout.ts";
import type { Curve } from "../../../sim/generated/content.ts";
import type { Point } from "../../canvas/geometry.ts";

/** A point, and its place in the record's list. */
export interface CurvePoint extends Point {
	readonly index: number;
}

/** As much of a curve as can be made out in a value that may be half typed. */
export interface CurveSketch extends Curve {
	readonly points: readonly CurvePoint[];
	readonly xLabel: string;
	readonly yLabel: string;
	/** Why it has no values yet, if so. */
	readonly trouble: string | undefined;
}

/** The schema's limit. Past it, axes would overflow. */
export const LARGEST = 1e100;
/** From one fill or paste. */
export const MOST_POINTS = 1000;

const PLAIN_AXIS = {
	label: undefined,
	integer: false,
	minimum: undefined,
	maximum: undefined,
	step: undefined,
};

/** That of a record of `curves`. */
export const USUAL_LAYOUT: CurveLayout = {
	list: ["points"],
	x: { ...PLAIN_AXIS, path: ["x"] },
	y: { ...PLAIN_AXIS, path: ["y"] },
	blank: { x: 0, y: 0 },
};

export function readCurve(value: Json | undefined, layout = USUAL_LAYOUT): CurveSketch {
	const written = children(valueAt(value, layout.list));
	const points = written.flatMap(([index, point]) => {
		const x = layout.x ? valueAt(point, layout.x.path) : Number(index) + 1;
		const y = valueAt(point, layout.y.path);
		return typeof index === "number" && isPlottable(x) && isPlottable(y) ? [{ index, x, y }] : [];
	});
	const chosen = <Word extends string>(key: string, usual: Word, ...others: Word[]) =>
		others.find((word) => word === child(value, key)) ?? usual;
	return {
		id: "",
		points,
		interpolation: chosen("interpolation", "linear", "step", "smooth"),
		after: chosen("after", "hold", "extend"),
		round: chosen("round", "none", "floor", "ceil", "nearest"),
		xLabel: labelOr(child(value, "xLabel"), layout.x?.label ?? "x"),
		yLabel: labelOr(child(value, "yLabel"), layout.y.label ?? "Value"),
		formula: labelOr(child(value, "formula"), "").trim() || undefined,
		trouble: troubleWith(points, written.length),
	};
}

function troubleWith(points: readonly CurvePoint[], written: number): string | undefined {
	if (points.length < written) return "Every point needs a number for x and for y.";
	if (points.length === 0) return "A curve needs at least one point.";
	const misplaced = points.find((point, i) => point.x <= (points[i - 1]?.x ?? -Infinity));
	return misplaced && `Point ${misplaced.index + 1} must lie to the right of the one before.`;
}

function isPlottable(value: Json | undefined): value is number {
	return typeof value === "number" && Math.abs(value) <= LARGEST;
}

function labelOr(label: Json | undefined, usual: string): string {
	return typeof label === "string" && label !== "" ? label : usual;
}
