import { child, isObject, type Json } from "../../json/value.ts";
import type { Outline } from "../outline.ts";
import type { Schema } from "../schema.ts";
import type { Judge } from "./mistake.ts";
import { branchFor, candidatesFor } from "./union.ts";

/** Of an `anyOf`, the one branch that the value takes, or every one that it fits. */
export type Reach = "taken" | "fitting";

/** Adds to an outline the branches and conditional schemas that apply to this value. */
export function settle(
	outline: Outline,
	value: Json,
	judge: Judge,
	reach: Reach = "taken",
): Outline {
	if (!outline.forks) return outline;
	let settled = outline;
	// The list of schemas only ever grows at its end.
	for (let i = 0, schema = settled.schemas[0]; schema; schema = settled.schemas[++i]) {
		for (const fork of forksTaken(schema, value, judge, reach)) settled = settled.with(fork);
	}
	return settled;
}

function forksTaken(schema: Schema, value: Json, judge: Judge, reach: Reach): Schema[] {
	const taken: (Schema | undefined)[] = [];
	if (schema.oneOf.length > 0) taken.push(branchFor(schema.oneOf, value, judge));
	if (schema.anyOf.length > 0) taken.push(branchFor(schema.anyOf, value, judge));
	if (schema.anyOf.length > 0 && reach === "fitting") {
		taken.push(...candidatesFor(schema.anyOf, value).filter((branch) => judge.fits(branch, value)));
	}
	const condition = schema.single.get("if");
	if (condition) {
		const holds = judge.fits(condition, value);
		if (holds && reach === "fitting") taken.push(condition);
		taken.push(schema.single.get(holds ? "then" : "else"));
	}
	for (const [key, dependent] of schema.dependentSchemas) {
		if (isObject(value) && child(value, key) !== undefined) taken.push(dependent);
	}
	return taken.filter((fork) => fork !== undefined);
}
