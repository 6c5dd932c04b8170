import type { Compilation } from "../../../core/compile/compilation.ts";
import { findRecord } from "../../../core/compile/records.ts";
import { child, isArray } from "../../../core/json/value.ts";
import type { RecordKey } from "../views.ts";
import type { CurveShape } from "./views.ts";

const MOST_POINTS = 150;

export function curveShape(compilation: Compilation, key: RecordKey): CurveShape | undefined {
	const written = child(findRecord(compilation, key)?.value, "points");
	const all = (isArray(written) ? written : []).flatMap((point) => {
		const [x, y] = [child(point, "x"), child(point, "y")];
		return typeof x === "number" && typeof y === "number" ? [{ x, y }] : [];
	});
	const stride = Math.ceil(all.length / MOST_POINTS);
	const points = all.filter((_, i) => i % stride === 0 || i === all.length - 1);
	return all.length > 0 ? { points, count: all.length } : undefined;
}
