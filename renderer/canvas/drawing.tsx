import type { ReactElement, SVGProps } from "react";
import type { Pen, Style } from "../../sim/shared/pen.ts";
import { inkColour } from "../theme/ink.ts";
import type { Point } from "./geometry.ts";
import { TokenShape, tokenPixels } from "./token-shape.tsx";
import { toPixels, type View } from "./view.ts";

const LEAST_RADIUS_PIXELS = 1.5;
const FIGURE_OPACITY = 0.4;

interface DrawingProps {
	readonly view: View;
	draw(pen: Pen): void;
}

/** The shapes that a pen draws, as SVG in the preview's inks. It is scenery: words are left out, and figures are faint. */
export function Drawing({ view, draw }: DrawingProps) {
	const shapes: ReactElement[] = [];
	draw({
		circle(centre, radius, style) {
			const { x, y } = toPixels(view, centre);
			const r = Math.max(LEAST_RADIUS_PIXELS, radius * view.scale);
			shapes.push(<circle key={shapes.length} cx={x} cy={y} r={r} {...lookOf(style, view)} />);
		},
		line(points, style) {
			const d = pathThrough(view, points);
			shapes.push(<path key={shapes.length} d={d} {...lookOf(style, view)} />);
		},
		polygon(corners, style) {
			const d = pathThrough(view, corners, true);
			shapes.push(<path key={shapes.length} d={d} {...lookOf(style, view)} />);
		},
		text() {},
		figure({ at, team, radius, badge }) {
			const token = { ink: team, shape: "figure", radius, badge } as const;
			const { x, y } = toPixels(view, at);
			shapes.push(
				<g key={shapes.length} transform={`translate(${x} ${y})`} opacity={FIGURE_OPACITY}>
					<TokenShape token={token} radius={tokenPixels(token, view.scale)} />
				</g>,
			);
		},
	});
	return <g className="drawing">{shapes}</g>;
}

/** An SVG path's `d`, in pixels. */
export function pathThrough(view: View, points: readonly Point[], closed = false): string {
	const pixels = points.map((point) => toPixels(view, point));
	const d = pixels.map(({ x, y }, index) => `${index === 0 ? "M" : "L"}${x} ${y}`).join("");
	return closed && d !== "" ? `${d}Z` : d;
}

function lookOf(style: Style, { scale }: View) {
	const { fill, stroke, strokeWidth, strokePixels = 1, dashed, opacity } = style;
	return {
		fill: fill ? inkColour(fill) : "none",
		stroke: stroke && inkColour(stroke),
		strokeWidth: strokeWidth === undefined ? strokePixels : strokeWidth * scale,
		strokeDasharray: dashed ? "4 4" : undefined,
		strokeLinecap: dashed ? "butt" : "round",
		opacity,
	} satisfies SVGProps<SVGElement>;
}
