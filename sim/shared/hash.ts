import { scramble } from "./random.ts";

/** Written before each value, so that `[1, [2]]`, `[[1], 2]` and `["1", [2]]` all differ. */
const TAG = { nothing: 1, false: 2, true: 3, number: 4, string: 5, array: 6, object: 7 } as const;

/**
 * Sixteen hex digits that stand for a state of plain data, the same in every engine. Every bit of
 * every number counts. What a trip through JSON loses does not: the order of keys, properties that
 * are undefined, and the sign of zero.
 */
export function hashState(state: unknown): string {
	const bits = new DataView(new ArrayBuffer(8));
	// Held in variables, each new word would be a number on the heap.
	const sum = Int32Array.of(0x243f6a88, 0x13198a2e);

	function addWord(word: number): void {
		const low = sum[1] ?? 0;
		const high = (scramble((sum[0] ?? 0) ^ word) + low) | 0;
		sum[0] = high;
		sum[1] = scramble((low + word) | 0) ^ high;
	}

	function addNumber(value: number): void {
		// Engines may store a NaN with any of many bit patterns.
		if (Number.isNaN(value)) bits.setBigUint64(0, 0x7ff8_0000_0000_0000n);
		else bits.setFloat64(0, value === 0 ? 0 : value);
		addWord(TAG.number);
		addWord(bits.getInt32(0));
		addWord(bits.getInt32(4));
	}

	function addText(text: string): void {
		addWord(TAG.string);
		addWord(text.length);
		for (let i = 0; i < text.length; i++) addWord(text.charCodeAt(i));
	}

	function addArray(items: readonly unknown[]): void {
		addWord(TAG.array);
		addWord(items.length);
		for (const item of items) add(item);
	}

	function addObject(object: Readonly<Record<string, unknown>>): void {
		const keys = Object.keys(object).filter((key) => object[key] !== undefined);
		addWord(TAG.object);
		addWord(keys.length);
		for (const key of keys.sort()) {
			addText(key);
			add(object[key]);
		}
	}

	function add(value: unknown): void {
		if (value === null || value === undefined) addWord(TAG.nothing);
		else if (typeof value === "boolean") addWord(value ? TAG.true : TAG.false);
		else if (typeof value === "number") addNumber(value);
		else if (typeof value === "string") addText(value);
		else if (Array.isArray(value)) addArray(value);
		else if (isPlainObject(value)) addObject(value);
		else throw new TypeError(`A run's state must be plain data, but holds ${String(value)}.`);
	}

	add(state);
	return Array.from(sum, hex).join("");
}

/** A Map or a Set would hash as an empty object, and hide every change to it. */
function isPlainObject(value: unknown): value is Readonly<Record<string, unknown>> {
	return Object.prototype.toString.call(value) === "[object Object]";
}

function hex(word: number): string {
	return (word >>> 0).toString(16).padStart(8, "0");
}
