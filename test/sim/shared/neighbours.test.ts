import fc from "fast-check";
import { expect, test } from "vitest";
import { Neighbours } from "../../../sim/shared/neighbours.ts";

const coordinate = fc.oneof(
	fc.integer({ min: -20, max: 20 }),
	fc.double({ min: -500, max: 500, noNaN: true }),
);
const point = fc.record({ x: coordinate, y: coordinate });
const radius = fc.integer({ min: 0, max: 300 });
const crowd = fc.array(point, { maxLength: 200, size: "max" });

test("a search finds what looking at every point finds, in the order given", () => {
	const neighbours = new Neighbours();
	fc.assert(
		fc.property(crowd, point, radius, radius, (points, centre, usual, reach) => {
			neighbours.place(points, usual);
			const indices = [...points.keys()];
			const expected = indices.filter((index) => {
				const [dx, dy] = [points[index].x - centre.x, points[index].y - centre.y];
				return dx * dx + dy * dy <= reach * reach;
			});
			expect(neighbours.within(indices, centre, reach)).toEqual(expected);
		}),
	);
});

test("a point exactly at the radius is found", () => {
	const neighbours = new Neighbours();
	neighbours.place([{ x: 3, y: 4 }], 5);
	expect(neighbours.search({ x: 0, y: 0 }, 5)).toBe(1);
	expect(neighbours.search({ x: 0, y: 0 }, 4.999)).toBe(0);
});

test("points all in one place, or absurdly far apart, are still found", () => {
	const neighbours = new Neighbours();
	const heap = Array.from({ length: 100 }, () => ({ x: 7, y: 7 }));
	neighbours.place(heap, 0);
	expect(neighbours.search({ x: 7, y: 7 }, 0)).toBe(100);
	neighbours.place([...heap, { x: 1e15, y: -1e15 }], 1);
	expect(neighbours.search({ x: 1e15, y: -1e15 }, 1)).toBe(1);
	expect(neighbours.found(0)).toBe(100);
});

test.each([0.1, 0.3, 1, 7])(
	"on a lattice %d apart, rounding loses no point at a cell's edge",
	(gap) => {
		const neighbours = new Neighbours();
		const points = Array.from({ length: 400 }, (_, i) => ({
			x: (i % 20) * gap,
			y: Math.floor(i / 20) * gap,
		}));
		neighbours.place(points, gap);
		for (const reach of [gap, 2 * gap, 5 * gap]) {
			const isNear = (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= reach * reach;
			const counts = points.map((centre) => neighbours.search(centre, reach));
			expect(counts).toEqual(
				points.map((centre) => points.filter((other) => isNear(other, centre)).length),
			);
		}
	},
);
