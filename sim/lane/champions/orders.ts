import type { ChampionOrder } from "../../generated/content.ts";
import { toTicks } from "../../shared/ticks.ts";
import type { Facts } from "../../shared/trace.ts";
import { type Actor, rangeTo } from "../actor.ts";
import { compulsionOn, controlled } from "../control.ts";
import type { Field } from "../field.ts";
import { nearestLeg } from "../ground/route.ts";
import { ontoMap } from "../ground/walls.ts";
import { noticeControl } from "../interrupts.ts";
import { hasLostSight } from "../priorities.ts";
import { isUnseen } from "../sight.ts";
import type { Champion } from "../state.ts";
import { headFor, stand, takeTarget } from "../targeting.ts";
import { cast } from "./abilities.ts";

type Untimed<Timed> = Timed extends unknown ? Omit<Timed, "atSeconds"> : never;

/** From a script, or from whoever steers. */
export type Order = Untimed<ChampionOrder>;

/** A champion takes the lines of its script that are due, and then the designer's orders. */
export function takeOrders(
	actor: Actor,
	champion: Champion,
	steered: readonly Order[],
	field: Field,
): void {
	const { champions, tickSeconds } = field.setup.scenario;
	const placed = champions[champion.slot];
	if (placed === undefined) return;
	for (const order of placed.script) {
		if (toTicks(order.atSeconds, tickSeconds) === field.tick) take(actor, champion, order, field);
	}
	if (placed.steered) for (const order of steered) take(actor, champion, order, field);
}

/** It follows its standing order on every tick, unless a taunt, fear or flee has hold of it. */
export function followOrder(actor: Actor, champion: Champion, field: Field): void {
	const { unit } = actor;
	const { order } = champion;
	const sweeps = noticeControl(actor, field) || unit.mustSweep || field.isPhaseOf(actor);
	unit.mustSweep = false;
	if (sweeps) controlled(actor, field);
	if (compulsionOn(actor)) return;

	const target = order?.kind === "attack" ? field.actor(order.target) : undefined;
	if (order?.kind === "move") headFor(unit, order.to);
	else if (target && !hasLostSight(actor, target, field)) takeTarget(unit, target, field.tick);
	else {
		if (order?.kind !== "stand") champion.order = { kind: "stand" };
		stand(unit);
	}
}

function take(actor: Actor, champion: Champion, order: Order, field: Field): void {
	const report = (facts = {}) =>
		field.report?.(actor, "lane.champion.order", {
			order: order.kind,
			...facts,
			...sourceOf(order, champion, field),
		});
	switch (order.kind) {
		case "move": {
			const { x, y } = ontoMap(field.setup.ground.walls, order.to);
			champion.order = { kind: "move", to: { x, y } };
			report({ x, y });
			return;
		}
		case "attack": {
			const target = enemyToAttack(actor, order.target, field)?.id ?? null;
			if (target !== null) champion.order = { kind: "attack", target };
			report({ target });
			return;
		}
		case "cast":
			if (!cast(actor, champion, order.effect, "order", field)) report({ effect: order.effect });
			return;
		case "stand":
			champion.order = { kind: "stand" };
			report();
			return;
		case "play":
			champion.order = null;
			champion.isRetreating = false;
			Object.assign(actor.unit, nearestLeg(field.setup.sides[actor.team].routes, actor.at));
			actor.unit.mustSweep = true;
			report();
	}
}

/** Where in the scenario a scripted order is written. */
function sourceOf(order: Order, { slot }: Champion, field: Field): Facts {
	const script: readonly Order[] = field.setup.scenario.champions[slot]?.script ?? [];
	const line = script.indexOf(order);
	return line < 0 ? {} : { slot, line };
}

/** The enemy that the order names, or else the nearest. It must be in sight. */
export function enemyToAttack(
	actor: Actor,
	named: string | undefined,
	field: Field,
): Actor | undefined {
	const [nearest] = field.actors
		.filter(({ id, team }) => team !== actor.team && id === (named ?? id))
		.filter((enemy) => !isUnseen(enemy, field))
		.sort((a, b) => rangeTo(actor, a) - rangeTo(actor, b));
	return nearest;
}
