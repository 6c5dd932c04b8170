import { type Literal, propertiesOf } from "../../../core/json/literal.ts";
import type { Operation } from "../../../core/json/operation.ts";
import type { Path } from "../../../core/json/pointer.ts";
import { child, type Json } from "../../../core/json/value.ts";

export const UNLINK: Operation = { kind: "remove", path: ["$extends"] };

/** Writes into a record all that it has only from its base, with each number as it was typed. */
export function copyingInherited(resolved: Literal, own: Json, path: Path = []): Operation[] {
	return [...(propertiesOf(resolved) ?? [])].flatMap(([key, value]): Operation[] => {
		const said = child(own, key);
		if (said === undefined) return [{ kind: "set", path: [...path, key], value }];
		return copyingInherited(value, said, [...path, key]);
	});
}
