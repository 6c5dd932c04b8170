// What is drawn to help the hand, and is no part of the record.
import { pathThrough } from "../drawing.tsx";
import type { Point, Size } from "../geometry.ts";
import { roundStep } from "../snap.ts";
import { outlineOf, tokenPixels } from "../token-shape.tsx";
import { toPixels, type View } from "../view.ts";
import { type Piece, pointsOf } from "./plan.ts";
import type { Snapped } from "./snapping.ts";
import type { Sketch } from "./use-sketching.ts";

const LEAST_CELL_PIXELS = 28;

/** Lines at round numbers. */
export function Grid({ view, size }: { view: View; size: Size }) {
	const cell = roundStep(LEAST_CELL_PIXELS / view.scale) * view.scale;
	const lines = (origin: number, length: number) =>
		Array.from(
			{ length: Math.ceil(length / cell) + 1 },
			(_, index) => Math.round((origin % cell) + index * cell) + 0.5,
		);
	const down = lines(view.x, size.width).map((x) => `M${x} 0V${size.height}`);
	const across = lines(view.y, size.height).map((y) => `M0 ${y}H${size.width}`);
	return <path className="plan-grid" d={[...down, ...across].join("")} />;
}

export function SavedOutline({ piece, view }: { piece: Piece; view: View }) {
	const [pin] = piece.pins;
	if (piece.shape !== "spot" || !pin?.token) {
		const d = pathThrough(view, pointsOf(piece), piece.shape === "area");
		return <path className="plan-saved" d={d} />;
	}
	const { x, y } = toPixels(view, pin.at);
	const d = outlineOf(pin.token, tokenPixels(pin.token, view.scale));
	return <path className="plan-saved" d={d} transform={`translate(${x} ${y})`} />;
}

/** A line to each thing that the dragged pin is lined up with. */
export function Alignments({ snapped: { at, guides }, view }: { snapped: Snapped; view: View }) {
	const d = guides.map((guide) => pathThrough(view, [guide, at]) + cross(view, guide, 3)).join("");
	return <path className="plan-alignment" d={d} />;
}

export function SketchShape({ sketch, view }: { sketch: Sketch; view: View }) {
	const { points, cursor, tool } = sketch;
	return (
		<g className="plan-sketch" data-shape={tool.shape}>
			<path
				className="plan-sketch-edge"
				d={pathThrough(view, [...points, cursor], tool.shape === "area")}
			/>
			{points.map((point) => {
				const { x, y } = toPixels(view, point);
				return <circle key={`${x} ${y}`} className="handle-knob" cx={x} cy={y} r={3.5} />;
			})}
			<path d={cross(view, cursor, 7)} />
		</g>
	);
}

function cross(view: View, at: Point, arm: number): string {
	const { x, y } = toPixels(view, at);
	return `M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`;
}
