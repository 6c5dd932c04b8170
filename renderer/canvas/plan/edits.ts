import type { Operation } from "../../../core/json/operation.ts";
import { isArray, isObject, type Json, type JsonObject } from "../../../core/json/value.ts";
import { type Result, refuse, succeed } from "../../../core/result.ts";
import type { Point } from "../geometry.ts";
import { nudge } from "../snap.ts";
import type { Edit, Fence } from "./plan.ts";
import type { Source } from "./source.ts";

/** Sets each of `numbers` by itself, so that the rest of the object's text stays as it is. */
export function setNumbers(object: Source, numbers: Readonly<Record<string, number>>): Operation[] {
	if (!isObject(object.value)) return [{ kind: "set", path: object.path, value: numbers }];
	return Object.entries(numbers)
		.filter(([key, value]) => object.at(key).value !== value)
		.map(([key, value]) => ({ kind: "set", path: [...object.path, key], value }));
}

export function setPoint(point: Source, { x, y }: Point): Operation[] {
	return setNumbers(point, { x, y });
}

export function pointValue({ x, y }: Point): JsonObject {
	return { x, y };
}

export function shifted(point: Point, offset: Point, fence: Fence): Point {
	return { x: sum(point.x, offset.x, fence.x), y: sum(point.y, offset.y, fence.y) };
}

function sum(value: number, amount: number, limits: Fence["x"]): number {
	return nudge(value, Math.sign(amount), Math.abs(amount), limits);
}

export function whyFull({ field, items }: Source): string | undefined {
	const isFull = field?.kind === "list" && field.newItem === undefined;
	return isFull ? `${field.label} can have no more than ${items.length}.` : undefined;
}

/** At the end, unless `index` says where. */
export function addition(list: Source, noun: string, value: Json, index?: number): Result<Edit> {
	const refusal = whyFull(list);
	if (refusal) return refuse(refusal);
	const { length } = list.items;
	const path = [...list.path, index ?? length];
	const operation: Operation =
		isArray(list.value) && length > 0
			? { kind: "insert", path, value }
			: { kind: "set", path: list.path, value: [value] };
	return succeed({ label: `Add ${noun}`, operations: [operation], select: path });
}

export function removal(list: Source, item: Source, noun: string): Result<Edit> {
	const { field } = list;
	if (field?.kind === "list" && list.items.length <= field.minItems) {
		return refuse(`${field.label} can have no fewer than ${field.minItems}.`);
	}
	return succeed(removalOf(item, noun));
}

export function removalOf({ path }: Source, noun: string): Edit {
	return { label: `Remove ${noun}`, operations: [{ kind: "remove", path }], select: undefined };
}

/** An object's properties, to build another from. */
export function propertiesOf(value: Json | undefined): JsonObject {
	return isObject(value) ? value : {};
}
