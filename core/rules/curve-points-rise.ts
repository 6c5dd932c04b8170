import { child } from "../json/value.ts";
import { firstNotRising } from "./rising.ts";
import type { ValueRule } from "./rule.ts";

export const curvePointsRise: ValueRule = {
	schema: "muster:curve",
	check(curve) {
		const wrong = firstNotRising(child(curve, "points"), "x");
		if (!wrong) return [];
		const message = `Each point's x must be above the one before, but ${wrong.value} comes after ${wrong.previous}.`;
		return [{ code: "rule", message, path: ["points", ...wrong.path] }];
	},
};
