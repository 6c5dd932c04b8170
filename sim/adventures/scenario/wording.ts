import { rounded } from "../../shared/phrases.ts";
import { DAY, HOUR, MINUTE } from "../clock.ts";

const UNITS = [
	{ name: "d", seconds: DAY },
	{ name: "h", seconds: HOUR },
	{ name: "min", seconds: MINUTE },
	{ name: "s", seconds: 1 },
];

/** In its two largest units: "1 d 12 h", "8 h", "59 min 30 s". */
export function durationText(seconds: number): string {
	const largest = UNITS.findIndex((unit) => unit.seconds <= seconds);
	if (largest < 0) return "0 s";
	let left = seconds;
	const parts = UNITS.slice(largest, largest + 2).flatMap((unit) => {
		const count = Math.floor(left / unit.seconds);
		left %= unit.seconds;
		return count === 0 ? [] : `${count} ${unit.name}`;
	});
	return parts.join(" ");
}

/** "Day 3" for the third day of a run. */
export function dayText(seconds: number): string {
	return `Day ${Math.floor(seconds / DAY) + 1}`;
}

/** "06:05". */
export function timeText(seconds: number): string {
	const twoDigits = (count: number) => String(Math.floor(count)).padStart(2, "0");
	return `${twoDigits((seconds % DAY) / HOUR)}:${twoDigits((seconds % HOUR) / MINUTE)}`;
}

/** "day 3 at 06:05". */
export function whenText(seconds: number): string {
	return `${dayText(seconds).toLowerCase()} at ${timeText(seconds)}`;
}

/** "12,000.5": to two decimal places at most. Embedded engines have no `Intl`. */
export function amountText(amount: number): string {
	const [whole = "", ...decimals] = String(rounded(amount, 100)).split(".");
	return [whole.replace(/\B(?=(\d{3})+$)/g, ","), ...decimals].join(".").replace(/^-/, "−");
}

/** The id serves for a record that is missing or has no name. */
export function nameIn(
	records: readonly { readonly id: string; readonly name?: unknown }[] | undefined,
	id: string,
): string {
	const name = records?.find((record) => record.id === id)?.name;
	return typeof name === "string" ? name : id;
}
