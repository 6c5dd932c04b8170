import { child } from "../json/value.ts";
import { firstNotRising } from "./rising.ts";
import type { ValueRule } from "./rule.ts";

export const tiersRise: ValueRule = {
	schema: "muster:reward-set",
	check(set) {
		const wrong = firstNotRising(child(set, "tiers"), "min");
		if (!wrong) return [];
		const message = `Each tier's minimum score must be above the one before, but ${wrong.value} comes after ${wrong.previous}.`;
		return [{ code: "rule", message, path: ["tiers", ...wrong.path] }];
	},
};
