import { landBlows } from "../shared/damage.ts";
import { toTicks } from "../shared/ticks.ts";
import { distance } from "../shared/vector.ts";
import { type Actor, reaches } from "./actor.ts";
import { isUnder } from "./control.ts";
import type { Field } from "./field.ts";
import type { LaneState } from "./state.ts";
import { cancelAttack } from "./targeting.ts";

/** Attacks start, wind-ups end and missiles arrive. The blows of one tick all land together. */
export function fight(state: LaneState, field: Field): void {
	state.blows = [];
	landMissiles(state);
	for (const actor of field.actors) attack(actor, state, field);
	if (state.blows.length === 0) return;
	const fallen = landBlows(state.blows, (id) => field.actor(id)?.unit.vitals);
	if (fallen.length > 0) bury(new Set(fallen), state, field);
}

function landMissiles(state: LaneState): void {
	const landing = state.missiles.filter(({ landTick }) => landTick === state.tick);
	if (landing.length === 0) return;
	for (const { attacker, victim, damage } of landing) {
		state.blows.push({ attacker, victim, damage });
	}
	state.missiles = state.missiles.filter(({ landTick }) => landTick > state.tick);
}

/** An attack starts in range. Once started it lands, even on a target that has walked out. */
function attack(actor: Actor, state: LaneState, field: Field): void {
	const { unit, kind } = actor;
	const { tick } = field;
	const target = field.targetOf(actor);
	if (target === undefined) return;
	if (isUnder(unit, "attack-disable")) {
		cancelAttack(unit);
		return;
	}
	if (unit.strikeTick === tick) strike(actor, target, state, field);
	if (tick < unit.readyTick || !reaches(actor, target, kind.attackRange)) return;
	unit.chaseTick = tick;
	unit.readyTick = tick + kind.attackTicks;
	unit.strikeTick = tick + kind.windUpTicks;
	unit.revealedUntilTick = tick + 1 + field.setup.revealTicks;
	if (kind.windUpTicks === 0) strike(actor, target, state, field);
}

function strike(actor: Actor, target: Actor, state: LaneState, field: Field): void {
	const { missileSpeed } = actor.kind.unit;
	const { id: attacker, team, at, unit } = actor;
	const { damage } = unit;
	const victim = target.id;
	unit.strikeTick = null;
	if (missileSpeed === undefined) {
		state.blows.push({ attacker, victim, damage });
		return;
	}
	const flightSeconds = distance(at, target.at) / missileSpeed;
	const launchTick = field.tick;
	const landTick =
		launchTick + Math.max(1, toTicks(flightSeconds, field.setup.scenario.tickSeconds));
	const from = { x: at.x, y: at.y };
	state.missiles.push({ attacker, victim, damage, team, from, launchTick, landTick });
}

/** A missile outlives whoever sent it, but not its target. */
function bury(fallen: ReadonlySet<string>, state: LaneState, field: Field): void {
	const { tick } = state;
	for (const { id, team, at, kind, unit } of field.actors.filter((actor) => fallen.has(actor.id))) {
		const { role, respawnSeconds } = kind.unit;
		const by = state.blows.filter(({ victim }) => victim === id).map(({ attacker }) => attacker);
		state.deaths.push({
			id,
			by: [...new Set(by)],
			team,
			role,
			tick,
			at,
			damageTaken: unit.vitals.damageTaken,
		});
		if (role === "nexus") state.beaten.push(team);
		if (unit.champion === null || respawnSeconds === undefined) continue;
		state.respawns.push({
			id,
			team,
			slot: unit.champion.slot,
			tick: tick + toTicks(respawnSeconds, field.setup.scenario.tickSeconds),
			wasPlaying: unit.champion.order === null,
		});
	}
	state.units = state.units.filter(({ id }) => !fallen.has(id));
	state.missiles = state.missiles.filter(({ victim }) => !fallen.has(victim));
}
