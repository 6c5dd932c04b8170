import { curveAt } from "../curves/curve.ts";
import type { Behaviour, Content, Unit } from "../generated/content.ts";
import { recordOf } from "../shared/record-of.ts";
import { toTicks } from "../shared/ticks.ts";
import { clamp } from "../shared/vector.ts";

/** The limits that the unit schema puts on a fixed stat. They hold one read from a curve too. */
const LEAST = { health: 1, damage: 0 } as const;
const MOST = 1_000_000;

export type UnitClass = "minion" | "champion" | "structure";

/** A unit made ready to play: its references followed, and its times in ticks. */
export interface Kind {
	readonly unit: Unit;
	readonly class: UnitClass;
	readonly behaviour: Behaviour;
	readonly attackRange: number;
	readonly acquisitionRange: number;
	readonly wakeUpRange: number;
	readonly firstAcquisitionRange: number;
	readonly sweepTicks: number;
	readonly attackTicks: number;
	readonly windUpTicks: number;
	readonly giveUpTicks: number;
	readonly ignoreTicks: number;
	readonly allowCastersTicks: number;
	readonly squeezeTicks: number;
	/** How far it walks in a tick. */
	readonly stride: number;
	healthIn(wave: number): number;
	damageIn(wave: number): number;
}

export function classOf(role: Unit["role"]): UnitClass {
	if (role === "turret" || role === "nexus") return "structure";
	return role === "champion" ? "champion" : "minion";
}

export function kindOf(content: Content, unitId: string, tickSeconds: number): Kind {
	const unit = recordOf(content.units, "unit", unitId);
	const behaviour = recordOf(content.behaviours, "behaviour", unit.behaviour);
	const { role, attackRange } = unit;
	// A structure can't close on a target, so it looks no further than it shoots.
	const limit = classOf(role) === "structure" ? attackRange : Infinity;
	const acquisitionRange = Math.min(unit.acquisitionRange, limit);
	return {
		unit,
		class: classOf(role),
		behaviour,
		attackRange,
		acquisitionRange,
		wakeUpRange: Math.min(unit.wakeUpRange ?? acquisitionRange, acquisitionRange),
		firstAcquisitionRange: Math.max(unit.firstAcquisitionRange ?? 0, acquisitionRange),
		sweepTicks: toTicks(behaviour.sweepSeconds, tickSeconds),
		attackTicks: toTicks(unit.attackSeconds, tickSeconds),
		windUpTicks: toTicks(unit.windUpSeconds, tickSeconds),
		giveUpTicks: toTicks(behaviour.giveUp.afterSeconds, tickSeconds),
		ignoreTicks: toTicks(behaviour.giveUp.ignoreSeconds, tickSeconds),
		allowCastersTicks: toTicks(behaviour.firstWave.allowCastersSeconds, tickSeconds),
		squeezeTicks: toTicks(behaviour.pathing.squeezeAfterSeconds, tickSeconds),
		stride: unit.speed * tickSeconds,
		healthIn: statByWave(content, unit, "health"),
		damageIn: statByWave(content, unit, "damage"),
	};
}

function statByWave(content: Content, unit: Unit, name: keyof typeof LEAST) {
	const stat = unit[name];
	if (typeof stat === "number") return () => stat;
	const curve = recordOf(content.curves, "curve", stat.curve);
	return (wave: number) => clamp(curveAt(curve, wave), LEAST[name], MOST);
}
