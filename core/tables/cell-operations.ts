// From new values in some of a record's cells to the record as it should be written.
import { isSameLiteral, type Literal, propertiesOf } from "../json/literal.ts";
import type { Operation } from "../json/operation.ts";
import type { Path } from "../json/pointer.ts";

type StaysEmpty = (path: Path) => boolean;

/**
 * A copy with the value at `path` set, or removed. Whatever is in the way of a new value becomes
 * an object, and an object goes with its last member unless `staysEmpty` says otherwise.
 */
export function withCell(
	root: Literal | undefined,
	path: Path,
	value: Literal | undefined,
	staysEmpty: StaysEmpty,
): Literal | undefined {
	return new RecordCopy(root).set(path, value, staysEmpty).value;
}

/** `withCell` for many cells: each object is copied once, however wide the row. */
export class RecordCopy {
	value: Literal | undefined;
	readonly #copies = new Map<Literal | undefined, Map<string, Literal>>();

	constructor(original: Literal | undefined) {
		this.value = original;
	}

	set(path: Path, value: Literal | undefined, staysEmpty: StaysEmpty): this {
		const put = (object: Literal | undefined, depth: number): Literal | undefined => {
			if (depth === path.length) return value;
			const key = String(path[depth]);
			const properties = this.#copies.get(object) ?? new Map(propertiesOf(object));
			if (value === undefined && !properties.has(key)) return object;
			this.#copies.set(properties, properties);
			const inner = put(properties.get(key), depth + 1);
			if (inner !== undefined) return properties.set(key, inner);
			properties.delete(key);
			const stays = properties.size > 0 || depth === 0 || staysEmpty(path.slice(0, depth));
			return stays ? properties : undefined;
		};
		this.value = put(this.value, 0);
		return this;
	}
}

/** The fewest operations that make `before` into `after`, key by key. */
export function operationsBetween(
	before: Literal | undefined,
	after: Literal | undefined,
	path: Path,
): Operation[] {
	if (before === after) return [];
	if (after === undefined) return [{ kind: "remove", path }];
	const [old, wanted] = [propertiesOf(before), propertiesOf(after)];
	if (!old || !wanted)
		return isSameLiteral(before, after) ? [] : [{ kind: "set", path, value: after }];
	// Additions first, so that an object is never empty on the way and keeps its layout.
	const keys = new Set([...wanted.keys(), ...old.keys()]);
	return [...keys].flatMap((key) =>
		operationsBetween(old.get(key), wanted.get(key), [...path, key]),
	);
}
