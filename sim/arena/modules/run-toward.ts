import { add, dot, scale, type Vector } from "../../shared/vector.ts";
import type { AgentView } from "../api.ts";

export interface Run {
	readonly heading: Vector;
	readonly to: Vector;
	/** A wall turned it from the heading that it wanted. */
	readonly slides: boolean;
}

const ALONG_WALLS: readonly Vector[] = [
	{ x: 1, y: 0 },
	{ x: 0, y: 1 },
	{ x: -1, y: 0 },
	{ x: 0, y: -1 },
];

/**
 * The escape distance along `wanted`, or as far as the wall. With no room for a stride, it takes
 * the open way along a wall that is most like `wanted`, and of two such the longer.
 */
export function runToward(view: AgentView, wanted: Vector): Run {
	const { at, stride, escape: settings } = view.self;
	const isOpen = (way: Vector) => roomAlong(view, way) >= stride;
	const [slide] = isOpen(wanted)
		? []
		: ALONG_WALLS.filter(isOpen).sort(
				(a, b) => dot(b, wanted) - dot(a, wanted) || roomAlong(view, b) - roomAlong(view, a),
			);
	const heading = slide ?? wanted;
	const way = Math.min(settings.distance, roomAlong(view, heading));
	return { heading, to: add(at, scale(heading, way)), slides: slide !== undefined };
}

function roomAlong({ self: { at }, walls: { min, max } }: AgentView, { x, y }: Vector): number {
	const across = x === 0 ? Infinity : ((x > 0 ? max.x : min.x) - at.x) / x;
	const down = y === 0 ? Infinity : ((y > 0 ? max.y : min.y) - at.y) / y;
	return Math.min(across, down);
}
