import { toTicks } from "../shared/ticks.ts";
import { distance } from "../shared/vector.ts";
import { type Actor, type Field, isInRange } from "./field.ts";
import type { LaneState } from "./state.ts";

/** Attacks start, wind-ups end and missiles arrive. The blows of one tick all land together. */
export function fight(state: LaneState, field: Field): void {
	state.blows = [];
	flyMissiles(state, field);
	for (const actor of field.actors) attack(actor, state, field);
	for (const { victim, damage } of state.blows) {
		const minion = field.actor(victim)?.minion;
		if (minion) minion.health -= damage;
	}
}

export function buryTheDead(state: LaneState): void {
	for (const { health, team, at } of state.minions) {
		if (health <= 0) state.deaths.push({ team, tick: state.tick, at });
	}
	state.minions = state.minions.filter(({ health }) => health > 0);
}

/** A missile outlives whoever sent it, but not its target. */
function flyMissiles(state: LaneState, field: Field): void {
	const flying = state.missiles.filter(({ victim }) => field.actor(victim) !== undefined);
	for (const { attacker, victim, damage, landTick } of flying) {
		if (landTick <= field.tick) state.blows.push({ attacker, victim, damage });
	}
	state.missiles = flying.filter(({ landTick }) => landTick > field.tick);
}

/** An attack starts in range. Once started it lands, even on a target that has walked out. */
function attack(actor: Actor, state: LaneState, field: Field): void {
	const { minion, kind } = actor;
	const { tick } = field;
	const target = field.actor(minion.target);
	if (target === undefined) return;
	if (minion.strikeTick === tick) strike(actor, target, state, field);
	if (tick < minion.readyTick || !isInRange(actor, target, kind.unit.attackRange)) return;
	minion.chaseTick = tick;
	minion.readyTick = tick + kind.attackTicks;
	minion.strikeTick = tick + kind.windUpTicks;
	if (kind.windUpTicks === 0) strike(actor, target, state, field);
}

function strike(actor: Actor, target: Actor, state: LaneState, field: Field): void {
	const { missileSpeed } = actor.kind.unit;
	const blow = { attacker: actor.id, victim: target.id, damage: actor.minion.damage };
	actor.minion.strikeTick = null;
	if (missileSpeed === undefined) {
		state.blows.push(blow);
		return;
	}
	const flightSeconds = distance(actor.at, target.at) / missileSpeed;
	const landTick =
		field.tick + Math.max(1, toTicks(flightSeconds, field.setup.scenario.tickSeconds));
	state.missiles.push({
		...blow,
		team: actor.team,
		from: actor.at,
		launchTick: field.tick,
		landTick,
	});
}
