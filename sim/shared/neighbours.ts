import type { Vector } from "./vector.ts";

/** Up to this many points, looking at them all is quicker than looking them up. */
const FEW_POINTS = 32;
/** Up to this many results, an insertion sort beats the engine's own. */
const FEW_RESULTS = 24;

/**
 * Finds the points near a place, through a uniform grid. Results come in the order in which the
 * points were given, whatever the grid's shape, so sums over them are the same in every run.
 * It keeps its buffers, and is not part of a run's state: `place` the points at each tick's start.
 *
 *     neighbours.place(positions, radius);
 *     const count = neighbours.search(centre, radius);
 *     for (let n = 0; n < count; n++) use(positions[neighbours.found(n)]);
 */
export class Neighbours {
	private left = 0;
	private top = 0;
	private cellsPerUnit = 0;
	private columns = 1;
	private rows = 1;
	/** Where each cell's points start in the three arrays below, which are sorted by cell. */
	private cellStarts = new Int32Array(2);
	private xs = new Float64Array(0);
	private ys = new Float64Array(0);
	private indices = new Int32Array(0);
	private cellOfPoint = new Int32Array(0);
	private results = new Int32Array(0);

	/** Replaces the points. A search of any radius is right; one of about `usualRadius` is quickest. */
	place(points: readonly Vector[], usualRadius: number): void {
		this.reserve(points.length);
		this.fitGrid(points, usualRadius);
		this.sortIntoCells(points);
	}

	/** How many points lie within `radius` of `centre`, the edge and the centre itself included. */
	search(centre: Vector, radius: number): number {
		const { cellStarts, xs, ys, indices, results, columns } = this;
		const { x, y } = centre;
		const firstColumn = this.column(x - radius);
		const lastColumn = this.column(x + radius);
		const lastRow = this.row(y + radius);
		const radiusSquared = radius * radius;
		let count = 0;
		for (let row = this.row(y - radius); row <= lastRow; row++) {
			// A row's cells lie side by side in the arrays, so they are one stretch.
			const end = cellStarts[row * columns + lastColumn + 1] ?? 0;
			for (let slot = cellStarts[row * columns + firstColumn] ?? 0; slot < end; slot++) {
				const dx = (xs[slot] ?? 0) - x;
				const dy = (ys[slot] ?? 0) - y;
				// Always written and only sometimes kept: a branch here is mispredicted half the time.
				results[count] = indices[slot] ?? 0;
				count += Number(dx * dx + dy * dy <= radiusSquared);
			}
		}
		if (columns > 1 || this.rows > 1) sortStart(results, count);
		return count;
	}

	/** The index, among the placed points, of the last search's nth result. Indices rise with n. */
	found(n: number): number {
		return this.results[n] ?? 0;
	}

	/** The same search, as a list of those `items` whose points were found. */
	within<Item>(items: readonly Item[], centre: Vector, radius: number): Item[] {
		const near: Item[] = [];
		const count = this.search(centre, radius);
		for (let n = 0; n < count; n++) {
			const item = items[this.found(n)];
			if (item !== undefined) near.push(item);
		}
		return near;
	}

	private reserve(count: number): void {
		if (count <= this.xs.length) return;
		const room = 2 * count;
		this.xs = new Float64Array(room);
		this.ys = new Float64Array(room);
		this.indices = new Int32Array(room);
		this.cellOfPoint = new Int32Array(room);
		this.results = new Int32Array(room);
	}

	private fitGrid(points: readonly Vector[], usualRadius: number): void {
		this.columns = 1;
		this.rows = 1;
		if (points.length <= FEW_POINTS) return;
		let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
		for (const { x, y } of points) {
			if (x < left) left = x;
			if (x > right) right = x;
			if (y < top) top = y;
			if (y > bottom) bottom = y;
		}
		// Cells grow when the points are spread thin, so there are never many more cells than points.
		const span = Math.max(right - left, bottom - top);
		const cellSize = Math.max(usualRadius, span / (2 * Math.sqrt(points.length)));
		if (!(cellSize > 0 && Number.isFinite(cellSize))) return;
		this.left = left;
		this.top = top;
		this.cellsPerUnit = 1 / cellSize;
		this.columns = Math.floor((right - left) / cellSize) + 1;
		this.rows = Math.floor((bottom - top) / cellSize) + 1;
	}

	/** A counting sort, which keeps the points of one cell in their given order. */
	private sortIntoCells(points: readonly Vector[]): void {
		const cells = this.columns * this.rows;
		if (this.cellStarts.length <= cells) this.cellStarts = new Int32Array(2 * cells);
		const { cellStarts, cellOfPoint, xs, ys, indices } = this;
		cellStarts.fill(0, 0, cells + 1);
		let index = 0;
		for (const { x, y } of points) {
			const cell = this.row(y) * this.columns + this.column(x);
			cellOfPoint[index++] = cell;
			cellStarts[cell] = (cellStarts[cell] ?? 0) + 1;
		}
		for (let cell = 1; cell <= cells; cell++) {
			cellStarts[cell] = (cellStarts[cell] ?? 0) + (cellStarts[cell - 1] ?? 0);
		}
		// Each entry is now its cell's end. Filling the cell from the back walks it to its start.
		while (index-- > 0) {
			const cell = cellOfPoint[index] ?? 0;
			const slot = (cellStarts[cell] ?? 0) - 1;
			cellStarts[cell] = slot;
			xs[slot] = points[index]?.x ?? 0;
			ys[slot] = points[index]?.y ?? 0;
			indices[slot] = index;
		}
	}

	private column(x: number): number {
		return cellAlong((x - this.left) * this.cellsPerUnit, this.columns);
	}

	private row(y: number): number {
		return cellAlong((y - this.top) * this.cellsPerUnit, this.rows);
	}
}

/** Places off the grid count as in its outermost cells. */
function cellAlong(offset: number, cells: number): number {
	if (offset >= cells) return cells - 1;
	return offset > 0 ? offset | 0 : 0;
}

function sortStart(values: Int32Array, count: number): void {
	if (count > FEW_RESULTS) {
		values.subarray(0, count).sort();
		return;
	}
	for (let next = 1; next < count; next++) {
		const value = values[next] ?? 0;
		let slot = next;
		for (; slot > 0 && (values[slot - 1] ?? 0) > value; slot--)
			values[slot] = values[slot - 1] ?? 0;
		values[slot] = value;
	}
}
