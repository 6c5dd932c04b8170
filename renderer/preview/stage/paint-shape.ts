import type { Style } from "../../../sim/shared/pen.ts";
import type { Point } from "../../canvas/geometry.ts";
import { toPixels } from "../../canvas/view.ts";
import type { Mark } from "../run/marks.ts";
import type { Easel } from "./easel.ts";

export type Shape = Extract<Mark, { readonly style: Style }>;

// In pixels.
const SMALLEST_RADIUS = 1.5;
const ARROWHEAD = 5;

export function paintShape(easel: Easel, shape: Shape): void {
	const { context, view } = easel;
	context.beginPath();
	if (shape.kind === "circle") {
		const { x, y } = toPixels(view, shape.at);
		context.arc(x, y, Math.max(SMALLEST_RADIUS, shape.radius * view.scale), 0, 2 * Math.PI);
		ink(easel, shape.style);
		return;
	}
	const points = shape.points.map((point) => toPixels(view, point));
	for (const { x, y } of points) context.lineTo(x, y);
	if (shape.kind === "polygon") context.closePath();
	ink(easel, shape.style);
	const [from, to] = points.slice(-2);
	if (shape.style.arrow && shape.style.stroke && from && to) paintArrowhead(context, from, to);
}

function ink({ context, view, colours }: Easel, style: Style): void {
	context.globalAlpha = style.opacity ?? 1;
	if (style.fill) {
		context.fillStyle = colours[style.fill];
		context.fill();
	}
	if (!style.stroke) return;
	const { strokeWidth, strokePixels = 1 } = style;
	context.strokeStyle = colours[style.stroke];
	context.lineWidth = strokeWidth === undefined ? strokePixels : strokeWidth * view.scale;
	if (style.dashed) context.setLineDash([4, 4]);
	else context.lineCap = "round";
	context.stroke();
}

/** In the ink of the line just painted, and never longer than its last stretch. */
function paintArrowhead(context: CanvasRenderingContext2D, from: Point, to: Point): void {
	const [dx, dy] = [to.x - from.x, to.y - from.y];
	const size = Math.min(ARROWHEAD + context.lineWidth, Math.hypot(dx, dy));
	context.translate(to.x, to.y);
	context.rotate(Math.atan2(dy, dx));
	context.beginPath();
	context.moveTo(context.lineWidth, 0);
	context.lineTo(-size, size / 2);
	context.lineTo(-size, -size / 2);
	context.fillStyle = context.strokeStyle;
	context.fill();
}
