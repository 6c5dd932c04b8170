import { parseDice } from "../../sim/dice/parse-dice.ts";
import type { ValueRule } from "./rule.ts";

export const diceParse: ValueRule = {
	schema: "muster:dice",
	check(dice) {
		if (typeof dice !== "string" && typeof dice !== "number") return [];
		const parsed = parseDice(dice);
		if (parsed.ok) return [];
		return [{ code: parsed.pastLimit ? "limit" : "rule", message: parsed.message, path: [] }];
	},
};
