import type { Figure } from "../../../sim/shared/pen.ts";
import type { Point } from "../../canvas/geometry.ts";
import { toPixels, toWorld, type View } from "../../canvas/view.ts";
import { figuresIn, type Mark } from "../run/marks.ts";
import { radiusOf } from "./paint-figure.ts";

const SLACK_PIXELS = 5;

/** The figure under a pixel, or the nearest of several. */
export function figureAt(marks: readonly Mark[], view: View, pixel: Point): Figure | undefined {
	const reached = figuresIn(marks)
		.map((figure) => ({ figure, gap: pixelsBetween(view, figure.at, pixel) }))
		.filter(({ figure, gap }) => gap <= radiusOf(figure, view) + SLACK_PIXELS);
	return reached.sort((a, b) => a.gap - b.gap)[0]?.figure;
}

/** What to say of whatever is uppermost under a pixel. */
export function tipAt(marks: readonly Mark[], view: View, pixel: Point): string | undefined {
	const figure = figureAt(marks, view, pixel);
	if (figure?.health !== undefined)
		return `${figure.name} · ${Math.ceil(figure.health * 100)}% health`;
	if (figure) return figure.name;
	const found = marks.findLast((mark) => {
		if (!("style" in mark) || mark.style.tip === undefined) return false;
		if (mark.kind !== "circle")
			return mark.kind === "polygon" && encloses(mark.points, toWorld(view, pixel));
		return pixelsBetween(view, mark.at, pixel) <= Math.max(SLACK_PIXELS, mark.radius * view.scale);
	});
	return found && "style" in found ? found.style.tip : undefined;
}

function pixelsBetween(view: View, place: Point, pixel: Point): number {
	const { x, y } = toPixels(view, place);
	return Math.hypot(x - pixel.x, y - pixel.y);
}

/** A ray from inside crosses an odd number of edges. */
function encloses(corners: readonly Point[], { x, y }: Point): boolean {
	const crossed = corners.filter((a, index) => {
		const b = corners.at(index - 1) ?? a;
		return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
	});
	return crossed.length % 2 === 1;
}
