import { Plus, Trash2 } from "lucide-react";
import { useId, useState } from "react";
import { curveAt } from "../../../sim/curves/curve.ts";
import { formatNumber } from "../../canvas/format-number.ts";
import { pointIn } from "../../canvas/geometry.ts";
import { useSize } from "../../canvas/use-size.ts";
import { IconButton } from "../../controls/button.tsx";
import { Segmented } from "../../controls/segmented.tsx";
import { Axes } from "../chart/axes.tsx";
import { plotIn } from "../chart/plot.ts";
import { Readout } from "../chart/readout.tsx";
import { useHeldInDrag } from "../chart/use-held-in-drag.ts";
import type { VisualEditorProps } from "../visual-editor.ts";
import { CurveLine } from "./curve-line.tsx";
import { framingOf } from "./framing.ts";
import { type CurvePlot, nextPoint, valuesAt } from "./point-edits.ts";
import { PointHandle } from "./point-handle.tsx";
import { type CurveEdits, useCurveEdits } from "./use-curve-edits.ts";
import { type CurveVersions, versionsOf } from "./versions.ts";
import "./curve.css";

const TOP_MARGIN = 12;
/** More handles than this would bury each other. The form and the selected point's handle remain. */
const MOST_HANDLES = 200;
const INTERPOLATIONS = [
	{ value: "linear", label: "Linear" },
	{ value: "smooth", label: "Smooth" },
	{ value: "step", label: "Step" },
] as const;

export function CurveEditor(props: VisualEditorProps) {
	const versions = versionsOf(props);
	const { curve, saved } = versions;
	const edits = useCurveEdits(props, curve);
	const [measure, size] = useSize();
	const [hoveredX, setHoveredX] = useState<number>();
	const framing = useHeldInDrag(framingOf([...curve.points, ...(saved?.points ?? [])]));
	const plot = {
		...framing.value,
		...plotIn(size, framing.value.across, framing.value.up, TOP_MARGIN),
	};
	const handled = curve.points.filter(
		(point) => curve.points.length <= MOST_HANDLES || point === edits.selected,
	);
	const readX = curve.trouble ? undefined : framing.dragging ? edits.selected?.x : hoveredX;

	return (
		<div className="chart-editor">
			<Toolbar {...versions} plot={plot} edits={edits} />
			<div className="canvas-frame" ref={measure}>
				{size.width > 0 && (
					// biome-ignore lint/a11y/useSemanticElements: a drawing can't be a fieldset
					<svg
						{...size}
						className="canvas-surface"
						role="group"
						aria-label="Curve"
						onPointerMove={(event) =>
							setHoveredX(valuesAt(plot, pointIn(event.currentTarget, event)).x)
						}
						onPointerLeave={() => setHoveredX(undefined)}
						onDoubleClick={(event) => {
							if (event.target !== event.currentTarget) return;
							edits.add(valuesAt(plot, pointIn(event.currentTarget, event)));
						}}
					>
						<Axes plot={plot} xLabel={curve.xLabel} yLabel={curve.yLabel} wholeX={plot.wholeX} />
						<Lines {...versions} plot={plot} readX={readX} />
						{handled.map((point) => (
							<PointHandle
								key={point.index}
								{...{ plot, curve, point, edits }}
								onDragStart={framing.onDragStart}
								onDragEnd={framing.onDragEnd}
							/>
						))}
					</svg>
				)}
				{readX !== undefined && <Reading {...versions} plot={plot} x={readX} />}
			</div>
		</div>
	);
}

interface Plotted extends CurveVersions {
	readonly plot: CurvePlot;
}

function Toolbar({ curve, saved, plot, edits }: Plotted & { readonly edits: CurveEdits }) {
	const { selected } = edits;
	return (
		<div className="chart-toolbar">
			<Segmented
				label="Interpolation"
				value={curve.interpolation}
				options={INTERPOLATIONS}
				onChange={edits.interpolate}
			/>
			<p className={`truncate ${curve.trouble ? "chart-trouble" : "muted"}`}>
				{curve.trouble ?? "Drag a point. Double-click to add one."}
			</p>
			{saved && <span className="curve-key muted">Saved</span>}
			<IconButton
				icon={Plus}
				label="Add point"
				disabled={curve.trouble !== undefined && curve.points.length > 0}
				onClick={() => edits.add(nextPoint(plot, curve, selected))}
			/>
			<IconButton
				icon={Trash2}
				label="Remove point"
				shortcut="Delete"
				disabled={!selected || curve.points.length === 1}
				onClick={() => selected && edits.remove(selected)}
			/>
		</div>
	);
}

function Lines({ curve, saved, plot, readX }: Plotted & { readonly readX: number | undefined }) {
	const clip = useId();
	const { left, right, top, bottom } = plot;
	return (
		<g clipPath={`url(#${clip})`} pointerEvents="none">
			<clipPath id={clip}>
				<rect x={left} y={top} width={right - left} height={bottom - top + 2} />
			</clipPath>
			{saved && <CurveLine plot={plot} curve={saved} className="chart-saved" />}
			{!curve.trouble && <CurveLine plot={plot} curve={curve} className="curve-line" />}
			{readX !== undefined && (
				<g className="curve-cursor" transform={`translate(${plot.x(readX)} 0)`}>
					<line y1={top} y2={bottom} />
					<circle cy={plot.y(curveAt(curve, readX))} r={3.5} />
				</g>
			)}
		</g>
	);
}

function Reading({ curve, saved, plot, x }: Plotted & { readonly x: number }) {
	const y = curveAt(curve, x);
	const savedY = saved ? curveAt(saved, x) : y;
	return (
		<Readout plot={plot} at={{ x: plot.x(x), y: plot.y(y) }}>
			<p className="muted">
				{curve.xLabel} {formatNumber(x, 6)}
			</p>
			<strong>{formatNumber(y, 3)}</strong>
			{savedY !== y && <span className="muted"> was {formatNumber(savedY, 3)}</span>}
		</Readout>
	);
}
