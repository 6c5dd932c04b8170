/** Keeps one stage's results from a compile to the next, each for as long as its inputs stay the same objects. */
export class Stage<Value> {
	#earlier: ReadonlyMap<string, Remembered<Value>> | undefined;
	readonly #now = new Map<string, Remembered<Value>>();

	constructor(previous: Stage<Value> | undefined) {
		this.#earlier = previous ? previous.#now : undefined;
	}

	/**
	 * `work` is handed the stale result, parts of which it may keep. `stillHolds` checks inputs that
	 * only the work itself could discover.
	 */
	get(
		key: string,
		inputs: readonly unknown[],
		work: (stale: Value | undefined) => Value,
		stillHolds?: (value: Value) => boolean,
	): Value {
		const current = this.#now.get(key);
		if (current) return current.value;
		const earlier = this.#earlier?.get(key);
		const holds =
			earlier && isSameList(earlier.inputs, inputs) && (stillHolds?.(earlier.value) ?? true);
		const remembered = holds ? earlier : { inputs, value: work(earlier?.value) };
		this.#now.set(key, remembered);
		return remembered.value;
	}

	/** Lets go of what this compile did not reuse. */
	close(): void {
		this.#earlier = undefined;
	}
}

interface Remembered<Value> {
	readonly inputs: readonly unknown[];
	readonly value: Value;
}

export function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
	return a.length === b.length && a.every((item, i) => item === b[i]);
}
