import {
	add,
	direction,
	distance,
	dot,
	perpendicular,
	scale,
	type Vector,
	ZERO,
} from "../../shared/vector.ts";
import type { Area } from "./area.ts";
import { hasRoom, isClear, ROUNDING, type Walls } from "./walls.ts";

/** A body rounds a corner this much wider than it must, so that it sees the next before it gets there. */
const BERTH = 1.1;

/** The shortest walk from one point to another. */
export interface Way {
	/** The first point to walk straight to: beside a wall's corner, or the goal itself. */
	readonly via: Vector;
	readonly length: number;
}

/** A place beside a wall's corner, where a shortest walk may turn. */
interface Turn {
	readonly at: Vector;
	/** The turns that can be walked straight to, found when first needed. */
	links: readonly Turn[] | undefined;
}

/** Finds ways round the walls for bodies of one size, by A* over the walls' corners. */
export class Ways {
	private readonly walls: Walls;
	private readonly radius: number;
	private readonly turns: readonly Turn[];

	constructor(walls: Walls, radius: number) {
		this.walls = walls;
		this.radius = radius;
		this.turns = walls.areas
			.flatMap((wall) => besideCorners(wall, radius * BERTH))
			.filter((at) => hasRoom(walls, at, radius))
			.map((at) => ({ at, links: undefined }));
	}

	isStraight(from: Vector, to: Vector): boolean {
		return isClear(this.walls, from, to, this.radius);
	}

	/** Undefined if the walls leave none. Of ways equally short, the one found first. */
	find(from: Vector, to: Vector): Way | undefined {
		if (this.isStraight(from, to)) return { via: to, length: distance(from, to) };
		const open = new Map<Turn, Way>();
		const done = new Set<Turn>();
		for (const turn of this.inSightOf(from)) {
			open.set(turn, { via: turn.at, length: distance(from, turn.at) });
		}
		for (let best = mostPromising(open, to); best; best = mostPromising(open, to)) {
			const [turn, { via, length }] = best;
			if (this.isStraight(turn.at, to)) return { via, length: length + distance(turn.at, to) };
			open.delete(turn);
			done.add(turn);
			turn.links ??= this.inSightOf(turn.at);
			for (const next of turn.links.filter((link) => !done.has(link))) {
				const further = length + distance(turn.at, next.at);
				if (further < (open.get(next)?.length ?? Infinity))
					open.set(next, { via, length: further });
			}
		}
		return undefined;
	}

	private inSightOf(point: Vector): Turn[] {
		return this.turns.filter(
			({ at }) => distance(point, at) > ROUNDING && this.isStraight(point, at),
		);
	}
}

function mostPromising(open: ReadonlyMap<Turn, Way>, goal: Vector): [Turn, Way] | undefined {
	let best: [Turn, Way] | undefined;
	let least = Infinity;
	for (const entry of open) {
		const estimate = entry[1].length + distance(entry[0].at, goal);
		if (estimate >= least) continue;
		least = estimate;
		best = entry;
	}
	return best;
}

/** Points `gap` clear of both sides of each corner. Those of a hollow corner fall within the wall. */
function besideCorners({ edges }: Area, gap: number): Vector[] {
	const sides = edges.filter(({ from, to }) => distance(from, to) > 0);
	return sides.flatMap(({ from: corner, to: next }, index) => {
		const arriving = direction(sides.at(index - 1)?.from ?? corner, corner);
		const leaving = direction(corner, next);
		const outward = direction(leaving, arriving);
		if (outward === ZERO) return [];
		const turning = dot(perpendicular(arriving), leaving) > 0 ? -1 : 1;
		const before = scale(perpendicular(arriving), turning);
		const after = scale(perpendicular(leaving), turning);
		// One point would lie far out from a sharp corner, so that gets two.
		const offsets =
			dot(arriving, leaving) >= 0
				? [mitre(before, after)]
				: [mitre(before, outward), mitre(outward, after)];
		return offsets.map((offset) => add(corner, scale(offset, gap)));
	});
}

/** The point that lies 1 along each of two unit vectors. */
function mitre(a: Vector, b: Vector): Vector {
	return scale(add(a, b), 1 / (1 + dot(a, b)));
}
