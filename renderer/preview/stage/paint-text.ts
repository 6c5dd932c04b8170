import { toPixels } from "../../canvas/view.ts";
import type { Mark } from "../run/marks.ts";
import type { Easel } from "./easel.ts";

const ALIGNMENTS = { start: "left", middle: "center", end: "right" } as const;
const FEWEST_LETTERS = 3;

export function paintText(easel: Easel, mark: Extract<Mark, { readonly kind: "text" }>): void {
	const { context, view } = easel;
	const { at, text, ink, align = "middle", maxWidth, whole, dropPixels = 0 } = mark;
	const { x, y } = toPixels(view, at);
	context.font = `600 11px ${easel.fontFamily}`;
	context.textAlign = ALIGNMENTS[align];
	context.fillStyle = easel.colours[ink];
	const fits = (words: string) =>
		maxWidth === undefined || context.measureText(words).width <= maxWidth * view.scale;
	if (whole && !fits(text)) return;
	context.fillText(shortened(text, fits), x, y + dropPixels);
}

/** As much of the text as fits, or nothing if that would be too little to read. */
export function shortened(text: string, fits: (words: string) => boolean): string {
	if (fits(text)) return text;
	const letters = [...text];
	let best = "";
	for (let count = FEWEST_LETTERS; count < letters.length; count++) {
		const cut = `${letters.slice(0, count).join("").trimEnd()}…`;
		if (!fits(cut)) break;
		best = cut;
	}
	return best;
}
