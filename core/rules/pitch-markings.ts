import type { ContentRule, RecordFault } from "./rule.ts";

export const goalsFitThePitch: ContentRule = {
	collection: "pitches",
	check: ({ pitches = [] }) =>
		pitches.flatMap(({ id, goalWidth, width }): RecordFault[] => {
			if (goalWidth < width) return [];
			const message = `A goal ${goalWidth} metres wide leaves no corners on a pitch ${width} metres wide.`;
			return [{ id, code: "rule", path: ["goalWidth"], message }];
		}),
};
