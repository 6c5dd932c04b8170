// A message to a worker strips a NumberText of its class, so an operation's value travels as text.
import type { Operation } from "../../core/json/operation.ts";
import { parseLiteral } from "../../core/json/parse.ts";
import { printJson } from "../../core/json/print.ts";
import { type Result, succeed } from "../../core/result.ts";

export type Parcel = readonly Operation[];

export function pack(operations: readonly Operation[]): Parcel {
	return operations.map((each) =>
		"value" in each ? { ...each, value: printJson(each.value) } : each,
	);
}

export function unpack(parcel: Parcel): Result<Operation[]> {
	const operations: Operation[] = [];
	for (const each of parcel) {
		if (!("value" in each)) {
			operations.push(each);
			continue;
		}
		const literal = parseLiteral(String(each.value));
		if (!literal.ok) return literal;
		operations.push({ ...each, value: literal.value });
	}
	return succeed(operations);
}
