import type { CollectionShape } from "../shapes/index.ts";
import type { Definition, KeySet } from "../shapes/shape.ts";
import type { Names } from "./names.ts";

/** Each type's identifier. Records and their ids choose first; any other, when it is first used. */
export class TypeNames {
	readonly #names: Names;
	readonly #definitions = new Map<Definition, string>();
	readonly #keySets = new Map<KeySet, string>();

	constructor(names: Names, shapes: readonly CollectionShape[]) {
		this.#names = names;
		for (const { record } of shapes) this.of(record);
		for (const { record, ids, otherKeys } of shapes) {
			for (const set of [ids, ...otherKeys]) {
				this.#keySets.set(set, names.type(`${record.name} ${set.field ?? "id"}`));
			}
		}
	}

	of(definition: Definition): string {
		const name = this.#definitions.get(definition) ?? this.#names.type(definition.name);
		this.#definitions.set(definition, name);
		return name;
	}

	ofKeys(set: KeySet): string {
		return this.#keySets.get(set) ?? "never";
	}

	/** Every definition named so far, and then any that is named while this is being read. */
	definitions(): Iterable<Definition> {
		return this.#definitions.keys();
	}
}
