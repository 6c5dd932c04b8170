import type { Point, Size } from "../../canvas/geometry.ts";
import { fitView, type View } from "../../canvas/view.ts";
import type { Ring } from "./rings.ts";

/** In pixels. */
export const LABEL_WIDTH = 176;
const ROW_HEIGHT = 46;
const MARGIN = 8;
/** Handles fan out over this many radians, so that those of near rings don't cover each other. */
const FAN = 2.4;
/** Room to drag the largest ring outward. */
const HEADROOM = 1.12;

/** Where one ring's handle and label go. */
export interface Spoke {
	/** A unit vector from the centre to the handle. */
	readonly heading: Point;
	/** The left end of the label's middle line. */
	readonly label: Point;
}

export function spokeOf(index: number, count: number, size: Size): Spoke {
	const rowsFromMiddle = index - (count - 1) / 2;
	const angle = rowsFromMiddle * Math.min(FAN / 4, FAN / Math.max(1, count - 1));
	const rowHeight = Math.min(ROW_HEIGHT, (size.height - 2 * MARGIN) / count);
	return {
		heading: { x: Math.cos(angle), y: Math.sin(angle) },
		label: { x: size.width - LABEL_WIDTH, y: size.height / 2 + rowsFromMiddle * rowHeight },
	};
}

/**
 * The radius that the canvas should show. It stays `current` for as long as that will do, since a
 * ring that is refitted after every edit seems never to change.
 */
export function extentOf(rings: readonly Ring[], current?: number): number {
	const largest = rings.reduce((most, ring) => Math.max(most, ring.value, ring.saved ?? 0), 0);
	if (largest === 0) return current ?? 1;
	const willDo = current !== undefined && largest <= current && largest >= current / 2;
	return willDo ? current : Math.min(largest * HEADROOM, Number.MAX_VALUE);
}

/** Rings out to `extent`, in the space that the labels leave. */
export function viewOf(extent: number, size: Size): View {
	const world = { x: -extent, y: -extent, width: 2 * extent, height: 2 * extent };
	return fitView(world, { ...size, width: size.width - LABEL_WIDTH }, MARGIN);
}

/** In pixels. A ring below zero, which is an error, shows as a point. */
export function radiusOf(value: number, view: View): number {
	return Math.max(0, value) * view.scale;
}

export function pointOn(value: number, { heading }: Spoke, view: View): Point {
	const radius = radiusOf(value, view);
	return { x: view.x + heading.x * radius, y: view.y + heading.y * radius };
}
