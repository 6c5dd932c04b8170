import type { ContentRecord } from "../compile/compilation.ts";
import { applyOperation } from "../json/apply.ts";
import { isSameLiteral, type Literal, literalAtPath } from "../json/literal.ts";
import type { Operation } from "../json/operation.ts";
import { type Path, valueAt } from "../json/pointer.ts";
import { isArray, type Json } from "../json/value.ts";

/**
 * Turns operations on a resolved record into operations on its file. A list replaces its base's
 * whole, so an inherited one is copied into the record before it is changed. `resolved` is the
 * record's value, and may keep its number text.
 */
export function ownOperations(
	record: Pick<ContentRecord, "path" | "own" | "value">,
	operations: readonly Operation[],
	resolved: Literal = record.value,
): Operation[] {
	let own = record.own;
	const planned: Operation[] = [];
	const plan = (operation: Operation) => {
		planned.push({ ...operation, path: [...record.path, ...operation.path] });
		const applied = applyOperation(own, operation);
		if (applied.ok) own = applied.value;
	};
	for (const operation of operations) {
		const { path } = operation;
		const list = inheritedList(record.value, own, path);
		const isInherited = valueAt(own, path) === undefined && valueAt(record.own, path) === undefined;
		if (
			operation.kind === "set" &&
			isInherited &&
			isSameLiteral(literalAtPath(resolved, path), operation.value)
		) {
			// A list that is already the record's own no longer lines up with the inherited one.
			if (list || planned.length === 0) continue;
		}
		const copy = list && literalAtPath(resolved, list);
		if (list && copy !== undefined) plan({ kind: "set", path: list, value: copy });
		plan(operation);
	}
	return planned;
}

/** The outermost list around `path`, if the record has it only from its base. */
function inheritedList(resolved: Json, own: Json, path: Path): Path | undefined {
	const depth = path.findIndex((_, i) => isArray(valueAt(resolved, path.slice(0, i))));
	const list = path.slice(0, depth);
	return depth >= 0 && valueAt(own, list) === undefined ? list : undefined;
}
