import type { Mark } from "../run/marks.ts";
import type { Easel } from "./easel.ts";
import { tracesOf } from "./ghost.ts";
import { paintFigure, paintFigureState, paintGhostFigure } from "./paint-figure.ts";
import { paintShape } from "./paint-shape.ts";
import { paintText } from "./paint-text.ts";

/** The ghost lies over the ground, which would hide it, and under the figures. */
export function paint(easel: Easel, marks: readonly Mark[], ghost: readonly Mark[] = []): void {
	const { context } = easel;
	context.lineJoin = "round";
	context.textAlign = "center";
	context.textBaseline = "middle";
	const firstFigure = marks.findIndex(({ kind }) => kind === "figure");
	const ground = firstFigure < 0 ? marks : marks.slice(0, firstFigure);
	paintEach(easel, ground, paintFigure);
	paintEach(easel, tracesOf(ghost, marks), paintGhostFigure);
	paintEach(easel, marks.slice(ground.length), paintFigure);
	paintEach(
		easel,
		marks.filter(({ kind }) => kind === "figure"),
		paintFigureState,
	);
}

function paintEach(easel: Easel, marks: readonly Mark[], figure: typeof paintFigure): void {
	for (const mark of marks) {
		easel.context.save();
		if (mark.kind === "figure") figure(easel, mark.figure);
		else if (mark.kind === "text") paintText(easel, mark);
		else paintShape(easel, mark);
		easel.context.restore();
	}
}
