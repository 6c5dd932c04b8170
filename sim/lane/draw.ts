import type { Bounds, LegendEntry, Pen, Style } from "../shared/pen.ts";
import { add, direction, scale, subtract, type Vector } from "../shared/vector.ts";
import { badgeOf, capitalised, nameOf } from "./names.ts";
import type { Setup } from "./setup.ts";
import { type LaneState, type Minion, type Missile, TEAMS } from "./state.ts";

const ACQUISITION_RING: Style = { stroke: "guide", opacity: 0.4 };
const WAKE_UP_RING: Style = { stroke: "guide", opacity: 0.55, dashed: true };
const TARGET_LINE: Style = { stroke: "guide", opacity: 0.45 };
const MISSILE: Style = { fill: "guide" };

export const LEGEND: readonly LegendEntry[] = [
	{ label: "Blue", mark: "figure", style: { fill: "blue" } },
	{ label: "Orange", mark: "figure", style: { fill: "orange" } },
	{ label: "Target", mark: "line", style: { ...TARGET_LINE, opacity: 1 } },
	{ label: "Missile", mark: "dot", style: MISSILE },
	{ label: "Acquisition range", mark: "ring", style: { ...ACQUISITION_RING, opacity: 1 } },
	{ label: "Wake-up range", mark: "ring", style: { ...WAKE_UP_RING, opacity: 1 } },
];

/** The lanes and whoever is placed beside them. Ranges are left out, so tuning one moves no frame. */
export function boundsOf({ map, scenario }: Setup): Bounds {
	const margin = Math.max(...map.lanes.map(({ width }) => width)) * 0.55;
	const points = [
		...map.lanes.flatMap((lane) => lane.waypoints),
		...scenario.minions.map((m) => m.at),
	];
	const xs = points.map(({ x }) => x);
	const ys = points.map(({ y }) => y);
	return {
		min: { x: Math.min(...xs) - margin, y: Math.min(...ys) - margin },
		max: { x: Math.max(...xs) + margin, y: Math.max(...ys) + margin },
	};
}

export function draw(state: LaneState, setup: Setup, pen: Pen): void {
	const byId = new Map<string | null, Minion>(state.minions.map((minion) => [minion.id, minion]));
	drawMap(setup, pen);
	for (const { at, team } of state.deaths) {
		drawCross(at, setup.largestRadius / 3, { stroke: team, strokePixels: 1.5, opacity: 0.45 }, pen);
	}
	for (const minion of foremostOfEachKind(state.minions)) drawRanges(minion, setup, pen);
	for (const minion of state.minions) {
		const target = byId.get(minion.target);
		if (target) drawTargetLine(minion, target, pen);
	}
	for (const minion of state.minions) drawMinion(minion, setup, pen);
	for (const missile of state.missiles) {
		const victim = byId.get(missile.victim);
		if (victim) drawMissile(missile, victim.at, state.tick, setup.largestRadius / 4, pen);
	}
}

function drawMap({ map, routes }: Setup, pen: Pen): void {
	for (const { waypoints, width } of map.lanes) {
		pen.line(waypoints, { stroke: "path", strokeWidth: width });
	}
	for (const [lane, { waypoints, width }] of map.lanes.entries()) {
		pen.line(waypoints, { stroke: "marking", dashed: true, opacity: 0.6 });
		for (const at of waypoints.slice(1, -1)) pen.circle(at, width / 40, { fill: "marking" });
		for (const team of TEAMS) {
			const spawn = routes[team][lane]?.[0]?.from;
			if (spawn) pen.circle(spawn, width / 4, { fill: team, stroke: team, opacity: 0.2 });
		}
	}
}

/** A ring round everyone would bury the fight, so one minion stands for each kind of each team. */
function foremostOfEachKind(minions: readonly Minion[]): Iterable<Minion> {
	const entries = minions.map((m) => [`${m.lane} ${m.team} ${m.unit}`, m] as const);
	return new Map(entries.toReversed()).values();
}

function drawRanges({ at, team, unit, firstWave }: Minion, setup: Setup, pen: Pen): void {
	const kind = setup.kind(unit);
	pen.circle(at, kind.unit.acquisitionRange, { ...ACQUISITION_RING, stroke: team });
	if (firstWave?.stage !== "asleep") return;
	pen.circle(at, kind.wakeUpRange, { ...WAKE_UP_RING, stroke: team });
}

/** Bold while an attack winds up. */
function drawTargetLine({ at, team, strikeTick }: Minion, target: Minion, pen: Pen): void {
	const emphasis = strikeTick === null ? {} : { strokePixels: 2, opacity: 0.8 };
	pen.line([at, target.at], { ...TARGET_LINE, stroke: team, ...emphasis });
}

function drawMinion(minion: Minion, setup: Setup, pen: Pen): void {
	pen.figure({
		id: minion.id,
		name: capitalised(nameOf(minion.id)),
		team: minion.team,
		at: minion.at,
		radius: setup.kind(minion.unit).unit.collisionRadius,
		badge: badgeOf(minion),
		health: minion.health / minion.fullHealth,
	});
}

function drawMissile(missile: Missile, to: Vector, tick: number, size: number, pen: Pen): void {
	const { from, launchTick, landTick, team } = missile;
	const flown = (tick - launchTick) / (landTick + 1 - launchTick);
	const at = add(from, scale(subtract(to, from), flown));
	const tail = add(at, scale(direction(to, from), 4 * size));
	pen.line([tail, at], { stroke: team, strokeWidth: size, opacity: 0.4 });
	pen.circle(at, size, { ...MISSILE, fill: team });
}

function drawCross({ x, y }: Vector, size: number, style: Style, pen: Pen): void {
	for (const slant of [size, -size]) {
		const from = { x: x - size, y: y - slant };
		pen.line([from, { x: x + size, y: y + slant }], style);
	}
}
