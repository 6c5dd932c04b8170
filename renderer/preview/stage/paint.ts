import type { Style } from "../../../sim/shared/pen.ts";
import { toPixels, type View } from "../../canvas/view.ts";
import type { InkColours } from "../../theme/ink.ts";
import type { Mark } from "../run/marks.ts";
import { paintFigure } from "./paint-figure.ts";

/** A canvas ready to be painted on, in CSS pixels. */
export interface Easel {
	readonly context: CanvasRenderingContext2D;
	readonly view: View;
	readonly colours: InkColours;
	readonly fontFamily: string;
	/** The id of the figure that the designer picked. */
	readonly selected: string | undefined;
}

export function paint(easel: Easel, marks: readonly Mark[]): void {
	const { context } = easel;
	context.lineJoin = "round";
	context.textAlign = "center";
	context.textBaseline = "middle";
	for (const mark of marks) {
		context.save();
		paintMark(easel, mark);
		context.restore();
	}
}

function paintMark(easel: Easel, mark: Mark): void {
	const { context, view } = easel;
	context.beginPath();
	switch (mark.kind) {
		case "figure":
			paintFigure(easel, mark.figure);
			return;
		case "text": {
			const { x, y } = toPixels(view, mark.at);
			context.font = `600 11px ${easel.fontFamily}`;
			context.fillStyle = easel.colours[mark.ink];
			context.fillText(mark.text, x, y);
			return;
		}
		case "circle": {
			const { x, y } = toPixels(view, mark.at);
			context.arc(x, y, Math.max(1.5, mark.radius * view.scale), 0, 2 * Math.PI);
			break;
		}
		case "line":
		case "polygon":
			for (const point of mark.points) {
				const { x, y } = toPixels(view, point);
				context.lineTo(x, y);
			}
			if (mark.kind === "polygon") context.closePath();
	}
	ink(easel, mark.style);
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
