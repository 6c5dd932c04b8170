import type { Mark } from "../run/marks.ts";

const FAINTNESS = 0.55;

/** What the saved run draws that the edited one doesn't, as faint outlines. Its words are left out. */
export function tracesOf(ghost: readonly Mark[], edited: readonly Mark[]): Mark[] {
	if (ghost.length === 0) return [];
	const drawn = new Set(edited.map(placeOf));
	return ghost.flatMap((mark): Mark | [] => {
		if (mark.kind === "text" || drawn.has(placeOf(mark))) return [];
		if (mark.kind === "figure") return mark;
		const { stroke, fill, strokePixels, opacity = 1 } = mark.style;
		return {
			...mark,
			style: { stroke: stroke ?? fill, strokePixels, dashed: true, opacity: opacity * FAINTNESS },
		};
	});
}

function placeOf(mark: Mark): string {
	switch (mark.kind) {
		case "text":
			return "";
		case "figure":
			return `${mark.figure.id} ${mark.figure.at.x} ${mark.figure.at.y}`;
		case "circle":
			return `${mark.at.x} ${mark.at.y} ${mark.radius}`;
		default:
			return mark.points.map(({ x, y }) => `${x},${y}`).join(" ");
	}
}
