/** A list that is quick to change again near where it was last changed, however long it is. */
export class GapList<Item> {
	readonly #front: Item[];
	/** Last first. */
	readonly #back: Item[] = [];

	/** It takes `items` for its own. */
	constructor(items: Item[]) {
		this.#front = items;
	}

	get length(): number {
		return this.#front.length + this.#back.length;
	}

	get(index: number): Item | undefined {
		return index < this.#front.length ? this.#front[index] : this.#back[this.length - 1 - index];
	}

	set(index: number, item: Item): void {
		if (index < this.#front.length) this.#front[index] = item;
		else this.#back[this.length - 1 - index] = item;
	}

	insert(index: number, item: Item): void {
		this.#partAt(index);
		this.#front.push(item);
	}

	remove(index: number): Item | undefined {
		this.#partAt(index + 1);
		return this.#front.pop();
	}

	toArray(): Item[] {
		return this.#front.concat(this.#back.toReversed());
	}

	#partAt(index: number): void {
		const excess = this.#front.length - index;
		const [from, to] = excess > 0 ? [this.#front, this.#back] : [this.#back, this.#front];
		for (const item of from.splice(from.length - Math.abs(excess)).reverse()) to.push(item);
	}
}
