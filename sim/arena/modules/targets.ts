import type { Facts } from "../../shared/trace.ts";
import { distance } from "../../shared/vector.ts";
import type { AgentView, TargetChoice } from "../api.ts";
import { nearest } from "./measure.ts";

export const nearestEnemy: TargetChoice = (view, { report }) => {
	const target = nearest(view.self, view.enemies);
	if (target) report?.("arena.attack.target", { target: target.id, candidates: listed(view) });
	return target;
};

/** The lowest health, not the lowest share of it. Of two equally weak, the nearer. */
export const weakestEnemy: TargetChoice = (view, { report }) => {
	const lowest = Math.min(...view.enemies.map(({ health }) => health));
	const weakest = view.enemies.filter(({ health }) => health === lowest);
	const target = nearest(view.self, weakest);
	if (target) report?.("arena.skill.bloodthirsty", { target: target.id, candidates: listed(view) });
	return target;
};

function listed({ self, enemies }: AgentView): Facts[] {
	return enemies.map(({ id, at, health }) => ({ id, distance: distance(self.at, at), health }));
}
