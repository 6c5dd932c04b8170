import { useId, useMemo, useState } from "react";
import type { MeasureFault } from "../../../../core/measures/fault.ts";
import { ProposalBar, type ProposalProps, replacing } from "../proposal-bar.tsx";
import { RANGE_LABELS, rangeFor, xsIn } from "./fill-range.ts";
import { bareFormula, pointsOf } from "./formula.ts";

/** Characters quoted on each side of a fault. */
const CONTEXT = 12;

export function FormulaBar({ curve, edits, onClose }: ProposalProps) {
	const messageId = useId();
	const [typed, setTyped] = useState(curve.formula ?? "");
	const formula = bareFormula(typed);
	const [range, setRange] = useState(() => rangeFor(curve.points, curve.formula !== undefined));
	const xs = useMemo(() => xsIn(range), [range]);
	const filled = useMemo(
		() => (xs.ok && formula !== "" ? pointsOf(formula, xs.value) : undefined),
		[formula, xs],
	);

	return (
		<ProposalBar
			name="Fill from a formula"
			className="curve-fill"
			action="Fill"
			points={filled?.ok ? filled.value : undefined}
			holdsLastGood={formula !== ""}
			onApply={(points) => edits.replace(points, "Fill from a formula", formula)}
			onClose={onClose}
		>
			<div className="curve-fill-fields">
				<input
					className="input curve-formula"
					aria-label="Formula in x"
					aria-describedby={messageId}
					aria-invalid={filled?.ok === false}
					placeholder="100 * x^1.5"
					autoComplete="off"
					spellCheck={false}
					data-own-undo
					value={typed}
					onChange={({ target }) => setTyped(target.value)}
				/>
				{(["from", "to", "step"] as const).map((part) => (
					<label key={part} className="muted">
						{RANGE_LABELS[part]}
						<input
							className="input"
							inputMode="decimal"
							aria-invalid={!xs.ok && xs.part === part}
							data-own-undo
							value={range[part]}
							onChange={({ target }) => setRange({ ...range, [part]: target.value })}
						/>
					</label>
				))}
			</div>
			<p className="curve-proposal-message" id={messageId} role="status">
				{!xs.ok && <span className="chart-trouble">{xs.message}</span>}
				{filled?.ok && replacing(curve, filled.value)}
				{filled?.ok === false && <Fault formula={formula} fault={filled} />}
				{xs.ok && !filled && (
					<span className="muted">
						Use x, + - * / % ^, min, max, abs, floor, ceil, round, sqrt, and x &lt; 10 ? a : b.
					</span>
				)}
			</p>
		</ProposalBar>
	);
}

function Fault({ formula, fault }: { readonly formula: string; readonly fault: MeasureFault }) {
	const { start, end, message } = fault;
	const cutAt = (text: string) => (text.length > CONTEXT ? `${text.slice(0, CONTEXT)}…` : text);
	return (
		<>
			<code>
				{start > CONTEXT && "…"}
				{formula.slice(Math.max(0, start - CONTEXT), start)}
				<mark>{cutAt(formula.slice(start, end))}</mark>
				{cutAt(formula.slice(end))}
			</code>{" "}
			<span className="chart-trouble">{message}</span>
		</>
	);
}
