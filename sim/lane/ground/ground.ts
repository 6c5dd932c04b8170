import type { LaneMap } from "../../generated/content.ts";
import type { Vector } from "../../shared/vector.ts";
import {
	type Area,
	areaOf,
	boxRound,
	contains,
	distanceTo,
	type Segment,
	segmentsAlong,
} from "./area.ts";
import type { Walls } from "./walls.ts";

export type RegionKind = LaneMap["regions"][number]["kind"];

export interface Region {
	readonly kind: RegionKind;
	/** Its place in the map's list. */
	readonly index: number;
	readonly area: Area;
}

/** A map made ready to be asked what is where. */
export interface Ground {
	readonly walls: Walls;
	readonly brush: readonly Area[];
	readonly regions: readonly Region[];
	readonly lanes: readonly { readonly width: number; readonly stretches: readonly Segment[] }[];
}

/** The map's edge takes in whoever is `placed` on it. */
export function groundOf(map: LaneMap, placed: readonly Vector[]): Ground {
	const everything = [
		...map.lanes.flatMap(({ waypoints }) => waypoints),
		...map.walls.flatMap(({ corners }) => corners),
		...map.structures.map(({ at }) => at),
		...placed,
	];
	return {
		walls: {
			edge: boxRound(everything, map.margin),
			areas: map.walls.map(({ corners }) => areaOf(corners)),
		},
		brush: map.brush.map(({ corners }) => areaOf(corners)),
		regions: map.regions.map(({ kind, corners }, index) => ({
			kind,
			index,
			area: areaOf(corners),
		})),
		lanes: map.lanes.map(({ width, waypoints }) => ({
			width,
			stretches: segmentsAlong(waypoints),
		})),
	};
}

/** The first region of these kinds that a point lies in. A lane cuts through every region. */
export function regionAt(
	ground: Ground,
	at: Vector,
	kinds: readonly RegionKind[],
): Region | undefined {
	for (const region of ground.regions) {
		if (!contains(region.area, at) || !kinds.includes(region.kind)) continue;
		return isInLane(ground, at) ? undefined : region;
	}
	return undefined;
}

function isInLane({ lanes }: Ground, at: Vector): boolean {
	for (const { width, stretches } of lanes) {
		for (const stretch of stretches) if (distanceTo(stretch, at) <= width / 2) return true;
	}
	return false;
}
