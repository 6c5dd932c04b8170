import type { LegendEntry, Pen, Style } from "../shared/pen.ts";
import { add, direction, scale, subtract, type Vector } from "../shared/vector.ts";
import { drawMap, mapLegend } from "./draw-map.ts";
import { contains } from "./ground/area.ts";
import { badgeOf, capitalised, nameOf } from "./names.ts";
import type { Setup } from "./setup.ts";
import type { Death, EffectKind, LaneState, LaneUnit, Missile } from "./state.ts";

const ACQUISITION_RING: Style = { stroke: "guide", opacity: 0.4 };
const WAKE_UP_RING: Style = { stroke: "guide", opacity: 0.55, dashed: true };
const TURRET_RANGE: Style = { fill: "guide", opacity: 0.08 };
const TARGET_LINE: Style = { stroke: "guide", opacity: 0.45 };
const MISSILE: Style = { fill: "guide" };
const MISSILE_RADIUS = 12;
const CROSS_SIZE = 16;
/** A cross marks a death for this long. A fallen structure's stays. */
const CROSS_SECONDS = 30;

const UNDER: Readonly<Record<EffectKind, string>> = {
	taunt: "taunted",
	fear: "afraid",
	flee: "fleeing",
	"movement-disable": "rooted",
	"attack-disable": "disarmed",
};

export function legendOf({ map }: Setup): LegendEntry[] {
	const entries: LegendEntry[] = [
		{ label: "Blue", mark: "figure", style: { fill: "blue" } },
		{ label: "Orange", mark: "figure", style: { fill: "orange" } },
		{ label: "Target", mark: "line", style: { ...TARGET_LINE, opacity: 1 } },
		{ label: "Missile", mark: "dot", style: MISSILE },
	];
	if (isCloseUp(map)) {
		entries.push(
			{ label: "Acquisition range", mark: "ring", style: { ...ACQUISITION_RING, opacity: 1 } },
			{ label: "Wake-up range", mark: "ring", style: { ...WAKE_UP_RING, opacity: 1 } },
		);
	}
	if (map.structures.length > 0) {
		entries.push({ label: "Turret range", mark: "area", style: { ...TURRET_RANGE, opacity: 0.2 } });
	}
	return [...entries, ...mapLegend(map)];
}

export function drawLane(state: LaneState, setup: Setup, pen: Pen): void {
	const { units, tick } = state;
	const byId = new Map<string | null, LaneUnit>(units.map((unit) => [unit.id, unit]));
	drawMap(setup.map, pen);
	for (const death of state.deaths) drawDeath(death, tick, setup, pen);
	for (const { at, team, kind } of units) {
		const { class: unitClass, attackRange } = setup.kind(kind);
		if (unitClass === "structure") pen.circle(at, attackRange, { ...TURRET_RANGE, fill: team });
	}
	if (isCloseUp(setup.map)) {
		for (const minion of foremostOfEachKind(units, setup)) drawRanges(minion, setup, pen);
	}
	for (const unit of units) {
		const target = byId.get(unit.target);
		if (target) drawTargetLine(unit, target, pen);
	}
	for (const unit of units) drawUnit(unit, setup, pen);
	for (const missile of state.missiles) {
		const victim = byId.get(missile.victim);
		if (victim) drawMissile(missile, victim.at, tick, pen);
	}
}

/** Over several lanes, rings and labels would bury the map. */
function isCloseUp({ lanes }: Setup["map"]): boolean {
	return lanes.length === 1;
}

/** A ring round everyone would bury the fight, so one minion stands for each kind of each team. */
function foremostOfEachKind(units: readonly LaneUnit[], setup: Setup): Iterable<LaneUnit> {
	const minions = units.filter(({ kind }) => setup.kind(kind).class === "minion");
	return new Map(minions.toReversed().map((unit) => [`${unit.team} ${unit.kind}`, unit])).values();
}

function drawRanges({ at, team, kind, firstWave }: LaneUnit, setup: Setup, pen: Pen): void {
	const { acquisitionRange, wakeUpRange } = setup.kind(kind);
	pen.circle(at, acquisitionRange, { ...ACQUISITION_RING, stroke: team });
	if (firstWave?.stage === "asleep") pen.circle(at, wakeUpRange, { ...WAKE_UP_RING, stroke: team });
}

/** Bold while an attack winds up. */
function drawTargetLine({ at, team, strikeTick }: LaneUnit, target: LaneUnit, pen: Pen): void {
	const emphasis = strikeTick === null ? {} : { strokePixels: 2, opacity: 0.8 };
	pen.line([at, target.at], { ...TARGET_LINE, stroke: team, ...emphasis });
}

function drawUnit(unit: LaneUnit, setup: Setup, pen: Pen): void {
	const { id, team, at, vitals, champion, effects } = unit;
	const radius = setup.kind(unit.kind).unit.collisionRadius;
	pen.figure({
		id,
		name: capitalised(nameOf(id)),
		team,
		at,
		radius,
		badge: badgeOf(unit),
		health: vitals.health / vitals.fullHealth,
		highlighted: champion !== null,
		steered: champion !== null && setup.scenario.champions[champion.slot]?.steered === true,
		faded: setup.ground.brush.some((patch) => contains(patch, at)),
	});
	const effect = effects.at(-1);
	if (effect && isCloseUp(setup.map))
		pen.text({ x: at.x, y: at.y + 2 * radius }, UNDER[effect.kind], "text");
}

function drawMissile(missile: Missile, to: Vector, tick: number, pen: Pen): void {
	const { from, launchTick, landTick, team } = missile;
	const flown = (tick - launchTick) / (landTick + 1 - launchTick);
	const at = add(from, scale(subtract(to, from), flown));
	const tail = add(at, scale(direction(to, from), 4 * MISSILE_RADIUS));
	pen.line([tail, at], { stroke: team, strokeWidth: MISSILE_RADIUS, opacity: 0.4 });
	pen.circle(at, MISSILE_RADIUS, { ...MISSILE, fill: team });
}

function drawDeath({ at, team, role, tick }: Death, now: number, setup: Setup, pen: Pen): void {
	const isRuin = role === "turret" || role === "nexus";
	if (!isRuin && (now - tick) * setup.scenario.tickSeconds > CROSS_SECONDS) return;
	const size = isRuin ? 6 * CROSS_SIZE : CROSS_SIZE;
	for (const slant of [size, -size]) {
		const ends = [
			{ x: at.x - size, y: at.y - slant },
			{ x: at.x + size, y: at.y + slant },
		];
		pen.line(ends, { stroke: team, strokePixels: 1.5, opacity: 0.45 });
	}
}
