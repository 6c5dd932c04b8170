import { child, type Json } from "../json/value.ts";
import type { Fault, Severity } from "../problem.ts";
import type { ValueRule } from "./rule.ts";

interface Order {
	/** Where the problem is shown. */
	readonly key: string;
	readonly against: string;
	readonly severity: Severity;
	isWrong(value: number, other: number): boolean;
	message(value: number, other: number): string;
}

/** Ranges out of order still play, so they only warn: a designer passes through them while tuning. */
const ORDERS: readonly Order[] = [
	{
		key: "windUpSeconds",
		against: "attackSeconds",
		severity: "error",
		isWrong: (windUp, attack) => windUp > attack,
		message: (windUp, attack) =>
			`The wind-up (${windUp} s) is longer than the time between attacks (${attack} s), so no attack would land.`,
	},
	{
		key: "attackRange",
		against: "collisionRadius",
		severity: "warning",
		isWrong: (attack, radius) => attack <= radius,
		message: (attack, radius) =>
			`The attack range (${attack}) ends within the unit's own body (${radius}), so it can hardly reach a target.`,
	},
	{
		key: "wakeUpRange",
		against: "acquisitionRange",
		severity: "warning",
		isWrong: (wakeUp, acquisition) => wakeUp > acquisition,
		message: (wakeUp, acquisition) =>
			`The wake-up range (${wakeUp}) is beyond the acquisition range, so the unit wakes at ${acquisition}.`,
	},
	{
		key: "firstAcquisitionRange",
		against: "acquisitionRange",
		severity: "warning",
		isWrong: (first, acquisition) => first < acquisition,
		message: (first, acquisition) =>
			`The first acquisition range (${first}) is inside the acquisition range, so the first search reaches ${acquisition}.`,
	},
];

export const unitFigures: ValueRule = {
	schema: "muster:unit",
	check: (unit) => ORDERS.flatMap((order) => faultIn(unit, order)),
};

function faultIn(unit: Json, { key, against, severity, isWrong, message }: Order): Fault[] {
	const value = child(unit, key);
	const other = child(unit, against);
	if (typeof value !== "number" || typeof other !== "number" || !isWrong(value, other)) return [];
	return [{ code: "rule", severity, message: message(value, other), path: [key] }];
}
