import type { Facts } from "../../shared/trace.ts";
import { add, direction, length, scale, type Vector, ZERO } from "../../shared/vector.ts";
import type { AgentView, Flow, Intent, ModuleTools } from "../api.ts";
import { nearest } from "./measure.ts";
import { type Run, runToward } from "./run-toward.ts";
import { widestGap } from "./widest-gap.ts";

/** Flees opposite the mean direction of all enemies in vision, however near or far each is. */
export const escapeAll: Flow = (view, tools) => {
	const { self, enemies } = view;
	if (enemies.length === 0) return calm(view, tools);

	const directions = enemies.map(({ at }) => direction(self.at, at));
	const mean = scale(directions.reduce(add), 1 / directions.length);
	const cancels = length(mean) <= self.escape.cancelShare;
	const heading = cancels ? widestGap(directions, toMiddle(view)) : direction(mean, ZERO);
	const run = runToward(view, heading ?? anyDirection(tools));
	tools.report?.("arena.survive.escape", {
		enemies: enemies.map(({ id }) => id),
		mean: { ...mean },
		cancels,
		...factsOf(run),
	});
	return { kind: "move", to: run.to };
};

/** Flees the nearest enemy only, which can take it straight to the others. */
export const escapeNearest: Flow = (view, tools) => {
	const { self, enemies } = view;
	const enemy = nearest(self, enemies);
	if (!enemy) return calm(view, tools);

	const heading = direction(enemy.at, self.at);
	const run = runToward(view, length(heading) > 0 ? heading : anyDirection(tools));
	tools.report?.("arena.survive.escape-nearest", {
		enemy: enemy.id,
		ignored: enemies.filter((other) => other !== enemy).map(({ id }) => id),
		...factsOf(run),
	});
	return { kind: "move", to: run.to };
};

/** With no enemy in view, the collect flow has nobody to attack: it collects or explores. */
function calm({ shards }: AgentView, { report }: ModuleTools): Intent {
	report?.("arena.survive.calm", { shards: shards.length });
	return { kind: "hand-over", to: "collect" };
}

function toMiddle({ self, walls }: AgentView): Vector {
	return direction(self.at, scale(add(walls.min, walls.max), 0.5));
}

/** For when the enemy stands on the very same spot, and so in no direction. */
function anyDirection({ random }: ModuleTools): Vector {
	return direction(ZERO, { x: random() - 0.5, y: random() - 0.5 });
}

function factsOf({ heading, to, slides }: Run): Facts {
	return { heading: { ...heading }, to: { ...to }, slides };
}
