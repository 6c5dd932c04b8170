import { isInRange } from "../../shared/ranges.ts";
import type { Facts } from "../../shared/trace.ts";
import { distance, moveToward } from "../../shared/vector.ts";
import type { AgentView, Flow, Intent, OwnAgent, OwnAttack, SeenAgent } from "../api.ts";
import { ticksUntilUsable } from "./measure.ts";

/** The attack flow: strike the target if any attack can, and otherwise close on it. */
export const chase: Flow = (view, tools) => {
	const { self, shards } = view;
	const { report } = tools;
	const target = tools.target();
	if (!target) {
		if (shards.length === 0) return { kind: "explore" };
		report?.("arena.attack.to-collect", { shards: shards.length });
		return { kind: "hand-over", to: "collect" };
	}

	const attack = self.attacks.find(
		(each) => each.readyInTicks === 0 && reaches(self, each, target),
	);
	if (!attack) {
		report?.("arena.attack.approach", factsOf(self, target, self.attacks));
		return approach(view, target);
	}
	report?.("arena.attack.strike", {
		attack: attack.id,
		damage: attack.damage,
		...factsOf(self, target, self.attacks.slice(0, self.attacks.indexOf(attack))),
	});
	return { kind: "attack", attack: attack.id, target: target.id };
};

function reaches(self: OwnAgent, attack: OwnAttack, target: SeenAgent): boolean {
	return isInRange(self.at, target.at, target.radius, attack.range);
}

/** Until an attack can be used. It stops where the bodies touch, unless an attack needs it nearer. */
function approach({ self, ticksLeft }: AgentView, target: SeenAgent): Intent {
	let ticks = ticksLeft;
	for (const attack of self.attacks)
		ticks = Math.min(ticks, ticksUntilUsable(self, attack, target));
	const isLongArmed = self.attacks.every(({ range }) => range > self.radius);
	const closest = isLongArmed ? self.radius + target.radius : 0;
	const way = Math.max(0, distance(self.at, target.at) - closest);
	return { kind: "move", to: moveToward(self.at, target.at, way), ticks };
}

function factsOf(self: OwnAgent, target: SeenAgent, refused: readonly OwnAttack[]): Facts {
	return {
		target: target.id,
		distance: distance(self.at, target.at),
		refused: refused.map((attack) => ({
			attack: attack.id,
			readyInTicks: attack.readyInTicks,
			reaches: reaches(self, attack, target),
		})),
	};
}
