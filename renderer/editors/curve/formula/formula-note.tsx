import { useMemo } from "react";
import type { CurveSketch } from "../read-curve.ts";
import { driftOf } from "./formula.ts";

interface FormulaNoteProps {
	readonly curve: CurveSketch;
	onFill(): void;
	onForget(): void;
}

/** The formula that made the points, and whether it still does. One line, so that a drag never moves the plot. */
export function FormulaNote({ curve, onFill, onForget }: FormulaNoteProps) {
	const drift = useMemo(() => driftOf(curve), [curve]);
	return (
		<div className="curve-note">
			<code className="truncate" title={curve.formula}>
				{curve.formula}
			</code>
			<p className={`truncate ${drift ? "curve-warning" : "muted"}`} role="status" title={drift}>
				{drift ?? (!curve.trouble && "The points match this formula.")}
			</p>
			{drift && (
				<>
					<button type="button" className="link" onClick={onFill}>
						Refill
					</button>
					<button type="button" className="link" onClick={onForget}>
						Forget it
					</button>
				</>
			)}
		</div>
	);
}
