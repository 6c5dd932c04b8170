import type { Legend } from "../compiler/derived/chart/views.ts";

const RAMP_STEPS = 5;

/** The CSS variable of each entry of the legend. */
export function colourTokens(legend: Legend | undefined): string[] {
	if (!legend) return ["--dot-0"];
	const last = legend.entries.filter(({ isRest }) => !isRest).length - 1;
	return legend.entries.map(({ isRest }, index) => {
		if (isRest) return "--dot-rest";
		return legend.isRamp
			? `--dot-ramp-${Math.round((index * (RAMP_STEPS - 1)) / Math.max(1, last))}`
			: `--dot-${index}`;
	});
}
