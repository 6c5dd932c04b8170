import { toTicks } from "../shared/ticks.ts";
import { distance } from "../shared/vector.ts";
import { type Actor, type Field, isInRange } from "./field.ts";
import type { LaneState } from "./state.ts";

/** Attacks start, wind-ups end and missiles arrive. The blows of one tick all land together. */
export function fight(state: LaneState, field: Field): void {
	state.blows = [];
	landMissiles(state);
	for (const actor of field.actors) attack(actor, state, field);
	for (const { victim, damage } of state.blows) {
		const minion = field.actor(victim)?.minion;
		if (minion) minion.health -= damage;
	}
}

/** A missile outlives whoever sent it, but not its target. */
export function buryTheDead(state: LaneState): void {
	const dead = state.minions.filter(({ health }) => health <= 0);
	if (dead.length === 0) return;
	const ids = new Set(dead.map(({ id }) => id));
	for (const { team, at } of dead) state.deaths.push({ team, tick: state.tick, at });
	state.minions = state.minions.filter(({ id }) => !ids.has(id));
	state.missiles = state.missiles.filter(({ victim }) => !ids.has(victim));
}

function landMissiles(state: LaneState): void {
	const landing = state.missiles.filter(({ landTick }) => landTick === state.tick);
	if (landing.length === 0) return;
	for (const { attacker, victim, damage } of landing)
		state.blows.push({ attacker, victim, damage });
	state.missiles = state.missiles.filter(({ landTick }) => landTick > state.tick);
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
	const { id: attacker, team, at: from, minion } = actor;
	const { damage } = minion;
	minion.strikeTick = null;
	if (missileSpeed === undefined) {
		state.blows.push({ attacker, victim: target.id, damage });
		return;
	}
	const flightTicks = toTicks(
		distance(from, target.at) / missileSpeed,
		field.setup.scenario.tickSeconds,
	);
	const launchTick = field.tick;
	const landTick = launchTick + Math.max(1, flightTicks);
	state.missiles.push({ attacker, victim: target.id, damage, team, from, launchTick, landTick });
}
