import { valueAt } from "../../../core/json/pointer.ts";
import type { VisualEditorProps } from "../visual-editor.ts";
import { type CurveSketch, readCurve } from "./read-curve.ts";

export interface CurveVersions {
	readonly curve: CurveSketch;
	/** Only where it has values, and is not the same curve. */
	readonly saved: CurveSketch | undefined;
}

export function versionsOf({ record, field }: VisualEditorProps): CurveVersions {
	const curve = readCurve(valueAt(record.value, field.path));
	const saved = readCurve(valueAt(record.saved, field.path));
	const differs = saved.trouble === undefined && shapeOf(saved) !== shapeOf(curve);
	return { curve, saved: differs ? saved : undefined };
}

function shapeOf({ points, interpolation, after, round }: CurveSketch): string {
	return JSON.stringify([points, interpolation, after, round]);
}
