import { child, children } from "../json/value.ts";
import type { Fault } from "../problem.ts";
import type { ValueRule } from "./rule.ts";

export const agentAttacksDiffer: ValueRule = {
	schema: "muster:agent",
	check(agent) {
		const ids = children(child(agent, "attacks")).map(([, attack]) => child(attack, "id"));
		return ids.flatMap((id, index): Fault[] => {
			if (ids.indexOf(id) === index) return [];
			const message = `This agent already has an attack called '${id}'.`;
			return [{ code: "rule", message, path: ["attacks", index, "id"] }];
		});
	},
};
