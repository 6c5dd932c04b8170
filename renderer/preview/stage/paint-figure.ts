import type { Figure, Team } from "../../../sim/shared/pen.ts";
import type { Point } from "../../canvas/geometry.ts";
import { toPixels, type View } from "../../canvas/view.ts";
import type { Easel } from "./paint.ts";

// In pixels.
const SMALLEST_RADIUS = 3.5;
const SMALLEST_WITH_BADGE = 6;
const CLICK_SLACK = 5;

export function paintFigure(easel: Easel, figure: Figure): void {
	const { context, view, colours } = easel;
	const { x, y } = toPixels(view, figure.at);
	const radius = radiusOf(figure, view);
	context.translate(x, y);
	context.globalAlpha = figure.faded ? 0.45 : 1;

	outline(context, figure.team, radius);
	context.fillStyle = colours[figure.team];
	context.strokeStyle = colours.ground;
	context.lineWidth = 2;
	context.stroke();
	context.fill();

	if (figure.badge && radius >= SMALLEST_WITH_BADGE) {
		context.font = `700 ${Math.min(radius * 1.25, 20)}px ${easel.fontFamily}`;
		context.fillStyle = colours.ground;
		context.fillText(figure.badge, 0, 0.5);
	}
	context.globalAlpha = 1;
	if (figure.highlighted) ring(context, figure.team, radius + 3, colours.highlight);
	if (figure.id === easel.selected) ring(context, figure.team, radius + 6, colours.text);
	if (figure.health !== undefined && figure.health < 1) paintHealth(easel, figure, radius);
}

/** The figure under a pixel, or the nearest of several. */
export function figureAt(figures: readonly Figure[], view: View, pixel: Point): Figure | undefined {
	const reached = figures
		.map((figure) => {
			const { x, y } = toPixels(view, figure.at);
			return { figure, gap: Math.hypot(x - pixel.x, y - pixel.y) };
		})
		.filter(({ figure, gap }) => gap <= radiusOf(figure, view) + CLICK_SLACK);
	return reached.sort((a, b) => a.gap - b.gap)[0]?.figure;
}

function radiusOf(figure: Figure, view: View): number {
	return Math.max(SMALLEST_RADIUS, figure.radius * view.scale);
}

/** Blue is round and orange is square, for those who can't tell the colours apart. */
function outline(context: CanvasRenderingContext2D, team: Team, radius: number): void {
	const half = radius * 0.9;
	context.beginPath();
	if (team === "blue") context.arc(0, 0, radius, 0, 2 * Math.PI);
	else context.roundRect(-half, -half, 2 * half, 2 * half, half / 4);
}

function ring(context: CanvasRenderingContext2D, team: Team, radius: number, colour: string): void {
	outline(context, team, radius);
	context.strokeStyle = colour;
	context.lineWidth = 2;
	context.stroke();
}

function paintHealth({ context, colours }: Easel, figure: Figure, radius: number): void {
	const width = Math.max(10, 2 * radius);
	const top = -radius - 5;
	context.fillStyle = colours.marking;
	context.fillRect(-width / 2, top, width, 2.5);
	context.fillStyle = colours[figure.team];
	context.fillRect(-width / 2, top, width * Math.max(0, figure.health ?? 1), 2.5);
}
