import type { LaneMap } from "../generated/content.ts";
import type { LegendEntry, Pen, Style } from "../shared/pen.ts";
import type { RegionKind } from "./ground/ground.ts";

const WALL: Style = { fill: "wall" };
const BRUSH: Style = { fill: "brush" };
const REGIONS: Readonly<Record<RegionKind, LegendEntry>> = {
	jungle: { label: "Jungle", mark: "area", style: { fill: "brush", opacity: 0.35 } },
	river: { label: "River", mark: "area", style: { fill: "water" } },
	"base-perimeter": {
		label: "Base perimeter",
		mark: "area",
		style: { fill: "wall", opacity: 0.25 },
	},
};

/** Only what this map has. */
export function mapLegend({ walls, brush, regions }: LaneMap): LegendEntry[] {
	const entries = [...new Set(regions.map(({ kind }) => REGIONS[kind]))];
	if (brush.length > 0) entries.push({ label: "Brush", mark: "area", style: BRUSH });
	if (walls.length > 0) entries.push({ label: "Wall", mark: "area", style: WALL });
	return entries;
}

/** Lanes go over regions, since they cut through them. */
export function drawMap({ lanes, walls, brush, regions }: LaneMap, pen: Pen): void {
	for (const { kind, corners } of regions) pen.polygon(corners, REGIONS[kind].style);
	for (const { waypoints, width } of lanes) {
		pen.line(waypoints, { stroke: "path", strokeWidth: width });
	}
	for (const { waypoints, width } of lanes) {
		pen.line(waypoints, { stroke: "marking", dashed: true, opacity: 0.6 });
		for (const at of waypoints.slice(1, -1)) pen.circle(at, width / 40, { fill: "marking" });
		const [blue, orange] = [waypoints[0], waypoints.at(-1)];
		if (blue) pen.circle(blue, width / 4, { fill: "blue", stroke: "blue", opacity: 0.2 });
		if (orange) pen.circle(orange, width / 4, { fill: "orange", stroke: "orange", opacity: 0.2 });
	}
	for (const { corners } of brush) pen.polygon(corners, BRUSH);
	for (const { corners } of walls) pen.polygon(corners, WALL);
}
