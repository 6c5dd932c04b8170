import type { Vector } from "./vector.ts";

/** Up to this many points, looking at them all is quicker than looking them up. */
const FEW_POINTS = 32;
/** Cells are this much wider than asked, so that rounding never puts a neighbour two cells away. */
const SLACK = 1 + 1e-9;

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
	private count = 0;
	/** The points, as x, y, x, y… */
	private places = new Float64Array(0);
	private hasGrid = false;
	private left = 0;
	private top = 0;
	private cellsPerUnit = 0;
	/** With a border of cells that hold no point. */
	private columns = 0;
	private rows = 0;
	/** The widest search that one block answers. */
	private reach = 0;
	/** A cell's block lists the points in it and in the eight around it, in their given order. */
	private blocks = new Int32Array(0);
	private blockStarts = new Int32Array(0);
	private cellOfPoint = new Int32Array(0);
	private results = new Int32Array(0);

	/** Replaces the points. A search of any radius is right; one of up to `usualRadius` is quickest. */
	place(points: readonly Vector[], usualRadius: number): void {
		this.reserve(points.length);
		const { places } = this;
		let next = 0;
		for (const point of points) {
			places[next++] = point.x;
			places[next++] = point.y;
		}
		this.count = points.length;
		this.hasGrid = this.count > FEW_POINTS && this.fitGrid(usualRadius);
		if (this.hasGrid) this.fillBlocks();
	}

	/** How many points lie within `radius` of `centre`, the edge and the centre itself included. */
	search({ x, y }: Vector, radius: number): number {
		if (!this.hasGrid) return this.scanAll(x, y, radius);
		if (radius <= this.reach) return this.scan(this.cellAt(x, y), x, y, radius, 0);
		return this.searchWidely(x, y, radius);
	}

	/** The index, among the placed points, of the last search's nth result. Indices rise with n. */
	found(n: number): number {
		return this.results[n] ?? 0;
	}

	/** Where that result was placed. It is quicker to read here than from the point itself. */
	foundX(n: number): number {
		return this.places[2 * this.found(n)] ?? 0;
	}

	foundY(n: number): number {
		return this.places[2 * this.found(n) + 1] ?? 0;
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

	private scanAll(x: number, y: number, radius: number): number {
		const { places, results, count } = this;
		const radiusSquared = radius * radius;
		let found = 0;
		for (let index = 0; index < count; index++) {
			const dx = (places[2 * index] ?? 0) - x;
			const dy = (places[2 * index + 1] ?? 0) - y;
			if (dx * dx + dy * dy <= radiusSquared) results[found++] = index;
		}
		return found;
	}

	/** Adds a block's near points to the results, which number `found` so far, and gives the new number. */
	private scan(cell: number, x: number, y: number, radius: number, found: number): number {
		const { blocks, places, results } = this;
		const radiusSquared = radius * radius;
		const end = this.blockStarts[cell + 1] ?? 0;
		let count = found;
		for (let slot = this.blockStarts[cell] ?? 0; slot < end; slot++) {
			const index = blocks[slot] ?? 0;
			const dx = (places[2 * index] ?? 0) - x;
			const dy = (places[2 * index + 1] ?? 0) - y;
			// Always written and only sometimes kept: a branch here is mispredicted half the time.
			results[count] = index;
			count += Number(dx * dx + dy * dy <= radiusSquared);
		}
		return count;
	}

	/** Blocks three cells apart cover the ground once each. */
	private searchWidely(x: number, y: number, radius: number): number {
		const span = radius * SLACK;
		const [lastColumn, lastRow] = [this.column(x + span), this.row(y + span)];
		let count = 0;
		for (let row = this.row(y - span); row <= lastRow; row += 3) {
			for (let column = this.column(x - span); column <= lastColumn; column += 3) {
				count = this.scan((row + 1) * this.columns + column + 1, x, y, radius, count);
			}
		}
		this.results.subarray(0, count).sort();
		return count;
	}

	private reserve(count: number): void {
		if (count <= this.results.length) return;
		const room = 2 * count;
		this.places = new Float64Array(2 * room);
		this.blocks = new Int32Array(9 * room);
		this.cellOfPoint = new Int32Array(room);
		this.results = new Int32Array(room);
	}

	/** False if the points are all on one spot, or too far apart to measure. */
	private fitGrid(usualRadius: number): boolean {
		const { places, count } = this;
		let left = Infinity;
		let top = Infinity;
		let right = -Infinity;
		let bottom = -Infinity;
		for (let index = 0; index < count; index++) {
			const x = places[2 * index] ?? 0;
			const y = places[2 * index + 1] ?? 0;
			if (x < left) left = x;
			if (x > right) right = x;
			if (y < top) top = y;
			if (y > bottom) bottom = y;
		}
		// Cells grow when the points are spread thin, so there are never many more cells than points.
		const span = Math.max(right - left, bottom - top);
		this.reach = Math.max(usualRadius, span / (2 * Math.sqrt(count)));
		if (!(this.reach > 0 && Number.isFinite(this.reach))) return false;
		this.left = left;
		this.top = top;
		this.cellsPerUnit = 1 / (this.reach * SLACK);
		this.columns = Math.floor((right - left) * this.cellsPerUnit) + 3;
		this.rows = Math.floor((bottom - top) * this.cellsPerUnit) + 3;
		return true;
	}

	/** A counting sort, in which each point counts nine times. */
	private fillBlocks(): void {
		const { blocks, cellOfPoint, places, columns, count } = this;
		const cells = columns * this.rows;
		const starts = this.clearBlocks(cells);
		for (let index = 0; index < count; index++) {
			const cell = this.cellAt(places[2 * index] ?? 0, places[2 * index + 1] ?? 0);
			cellOfPoint[index] = cell;
			add(starts, cell - columns, 1);
			add(starts, cell, 1);
			add(starts, cell + columns, 1);
		}
		// Each entry counts a strip three cells tall, and a block is three strips side by side.
		let total = 0;
		let before = 0;
		for (let cell = 0; cell < cells; cell++) {
			const strip = starts[cell] ?? 0;
			total += before + strip + (starts[cell + 1] ?? 0);
			starts[cell] = total;
			before = strip;
		}
		starts[cells] = total;
		// Each entry is now its block's end. Filling the block from the back walks it to its start.
		for (let index = count - 1; index >= 0; index--) {
			const cell = cellOfPoint[index] ?? 0;
			for (let middle = cell - columns; middle <= cell + columns; middle += columns) {
				blocks[add(starts, middle - 1, -1)] = index;
				blocks[add(starts, middle, -1)] = index;
				blocks[add(starts, middle + 1, -1)] = index;
			}
		}
	}

	private clearBlocks(cells: number): Int32Array {
		if (this.blockStarts.length <= cells) this.blockStarts = new Int32Array(2 * cells);
		return this.blockStarts.fill(0, 0, cells + 1);
	}

	private cellAt(x: number, y: number): number {
		return this.row(y) * this.columns + this.column(x);
	}

	private column(x: number): number {
		return cellAlong((x - this.left) * this.cellsPerUnit, this.columns);
	}

	private row(y: number): number {
		return cellAlong((y - this.top) * this.cellsPerUnit, this.rows);
	}
}

/** Places off the grid count as in its outermost cells, inside the border. */
function cellAlong(offset: number, cells: number): number {
	if (offset >= cells - 2) return cells - 2;
	return offset > 0 ? (offset | 0) + 1 : 1;
}

function add(counts: Int32Array, at: number, amount: number): number {
	const sum = (counts[at] ?? 0) + amount;
	counts[at] = sum;
	return sum;
}
