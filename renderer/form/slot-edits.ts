// The operations behind the form's buttons.
import type { Literal } from "../../core/json/literal.ts";
import type { Operation } from "../../core/json/operation.ts";
import { child, isEqual, isObject, type Json } from "../../core/json/value.ts";
import { type Result, refuse, succeed } from "../../core/result.ts";
import { innerFields } from "./field-at.ts";
import { keyOf, literalChild, type Slot, shownIn } from "./slot.ts";

export function setting(slot: Slot, value: Literal): Operation {
	return { kind: "set", path: slot.field.path, value };
}

/** Takes away what the record says here, so that the base, the default or nothing shows. */
export function clearing(slot: Slot): Operation {
	return { kind: "remove", path: slot.override };
}

/** Back to what is on disk: a value that was inherited is inherited again. */
export function reverting(slot: Slot): Operation {
	const saved = slot.saved?.typed;
	const wasInherited = slot.saved?.own === undefined && slot.inherited !== undefined;
	return saved === undefined || wasInherited ? clearing(slot) : setting(slot, saved);
}

/** Back to how `slot` was, after edits to it. */
export function restoring(slot: Slot): Operation {
	if (slot.unsaid) return { kind: "remove", path: slot.unsaid };
	return setting(slot, shownIn(slot) ?? null);
}

/** To another form of a union, keeping the fields that both forms start alike. */
export function switching(slot: Slot, blank: Json, alsoKept: readonly string[]): Operation {
	const { union } = slot.field;
	const leaving = union?.branches[union.chosen]?.blank;
	if (!isObject(blank) || !isObject(slot.value)) return setting(slot, blank);
	const shared = Object.keys(blank).filter((key) => isEqual(child(leaving, key), blank[key]));
	const next = new Map<string, Literal>(Object.entries(blank));
	const shown = shownIn(slot);
	for (const key of [...shared, ...alsoKept]) {
		const kept = literalChild(shown, key);
		if (kept !== undefined) next.set(key, kept);
	}
	return setting(slot, next);
}

/** `key`, if it can be a new key of the object in `slot`. */
export function readNewKey(slot: Slot, key: string): Result<string> {
	if (key === "") return refuse("Type a name.");
	const taken = innerFields(slot.field).some((field) => keyOf(field) === key);
	return taken ? refuse(`There is already a '${key}' here.`) : succeed(key);
}
