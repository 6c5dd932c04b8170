import type { Pen } from "../../sim/shared/pen.ts";
import { Given, Nonsense } from "./given.ts";
import { INKS, readFigure, readPoint, readStyle, readTextStyle } from "./read-picture.ts";

/** The page has to receive and paint all of them, many times a second. */
const MOST_MARKS = 10_000;
const MOST_POINTS = 100_000;

/** For one picture. It throws a plain error, which is traced to the line that made the mark. */
export function checkedPen(pen: Pen): Pen {
	let [marks, points] = [0, 0];

	function readPoints(given: Given) {
		const read = given.list(MOST_POINTS, readPoint);
		points += read.length;
		if (points <= MOST_POINTS) return read;
		throw new Nonsense(`A picture may have ${MOST_POINTS} points at most.`);
	}

	function mark(tool: keyof Pen, make: () => void): void {
		if (++marks > MOST_MARKS) throw new Error(`A picture may have ${MOST_MARKS} marks at most.`);
		try {
			make();
		} catch (error) {
			// A stack keeps only ten calls, and from deeper down would not reach the script's.
			throw error instanceof Nonsense ? new Error(`pen.${tool}: ${error.message}`) : error;
		}
	}

	const styleOf = (style: unknown) => readStyle(new Given(style, "style"));
	return {
		circle: (centre, radius, style) =>
			mark("circle", () => {
				const at = readPoint(new Given(centre, "centre"));
				pen.circle(at, new Given(radius, "radius").number(0), styleOf(style));
			}),
		line: (along, style) =>
			mark("line", () => pen.line(readPoints(new Given(along, "points")), styleOf(style))),
		polygon: (corners, style) =>
			mark("polygon", () => pen.polygon(readPoints(new Given(corners, "corners")), styleOf(style))),
		text: (at, text, ink, style) =>
			mark("text", () =>
				pen.text(
					readPoint(new Given(at, "at")),
					new Given(text, "text").text(200),
					new Given(ink, "ink").oneOf(INKS),
					style && readTextStyle(new Given(style, "style")),
				),
			),
		figure: (figure) => mark("figure", () => pen.figure(readFigure(new Given(figure, "figure")))),
	};
}
