import { heal } from "../../shared/damage.ts";
import { distance } from "../../shared/vector.ts";
import { type Actor, reaches } from "../actor.ts";
import type { Field } from "../field.ts";
import { pointAtProgress, progressOn } from "../ground/route.ts";
import { headFor, stand } from "../targeting.ts";
import { cast, isReady } from "./abilities.ts";

/** Low on health, a champion goes home, where it is healed in full. */
export function retreat(actor: Actor, field: Field): boolean {
	const { unit, kind } = actor;
	const { champion, vitals } = unit;
	const home = champion && field.setup.scenario.champions[champion.slot]?.at;
	if (!champion || !home) return false;
	const healthShare = vitals.health / vitals.fullHealth;
	champion.isRetreating = healthShare <= kind.behaviour.retreatHealthShare;
	if (!champion.isRetreating) return false;
	const isHome = distance(actor.at, home) <= actor.radius;
	field.report?.(actor, "lane.champion.retreat", { healthShare, isHome });
	if (isHome) heal(vitals, vitals.fullHealth);
	headFor(unit, home);
	return true;
}

/** It casts the first ability that is off cooldown and reaches its target, unless that is a structure. */
export function castAtTarget(actor: Actor, field: Field): boolean {
	const { champion } = actor.unit;
	const target = field.targetOf(actor);
	if (!champion || !target || target.kind.class === "structure") return false;
	const ability = actor.kind.unit.abilities?.find(
		({ range }, index) => isReady(champion, index, field.tick) && reaches(actor, target, range),
	);
	return ability !== undefined && cast(actor, champion, ability.effect, "priority", field);
}

/** It keeps just behind the foremost minion or turret of its team, in its own lane. */
export function escort(actor: Actor, field: Field): boolean {
	const route = field.routeOf(actor);
	let foremost: Actor | undefined;
	let front = -1;
	for (const ally of field.actors) {
		if (ally.team !== actor.team || ally.kind.class === "champion" || ally === actor) continue;
		if (ally.unit.lane !== actor.unit.lane) continue;
		const progress = progressOn(route, ally.leg, ally.at);
		if (progress <= front) continue;
		front = progress;
		foremost = ally;
	}
	const goal = pointAtProgress(route, front - actor.kind.behaviour.escortGap);
	if (foremost === undefined || goal === undefined) return false;
	field.report?.(actor, "lane.champion.escort", { ally: foremost.id });
	if (distance(actor.at, goal) <= actor.radius) stand(actor.unit);
	else headFor(actor.unit, goal);
	return true;
}
