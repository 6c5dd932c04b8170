// From new values in some of a record's cells to the record as it should be written.
import { isSameLiteral, type Literal, propertiesOf } from "../json/literal.ts";
import type { Operation } from "../json/operation.ts";
import type { Path } from "../json/pointer.ts";

/**
 * A copy with the value at `path` set, or removed. Whatever is in the way of a new value becomes
 * an object, and an object goes with its last member unless `staysEmpty` says otherwise.
 */
export function withCell(
	root: Literal | undefined,
	path: Path,
	value: Literal | undefined,
	staysEmpty: (path: Path) => boolean,
	depth = 0,
): Literal | undefined {
	if (depth === path.length) return value;
	const key = String(path[depth]);
	const properties = new Map(propertiesOf(root));
	if (value === undefined && !properties.has(key)) return root;
	const inner = withCell(properties.get(key), path, value, staysEmpty, depth + 1);
	if (inner !== undefined) return properties.set(key, inner);
	properties.delete(key);
	return properties.size > 0 || depth === 0 || staysEmpty(path.slice(0, depth))
		? properties
		: undefined;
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
