import type { TimeOfDay } from "../generated/content.ts";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** The year 5138 in seconds, but only 1973 in milliseconds. */
const LATEST_SECONDS = 1e11;

/** Since midnight. */
export function secondsOfDay(time: TimeOfDay): number {
	return Number(time.slice(0, 2)) * HOUR + Number(time.slice(3)) * MINUTE;
}

/** A time in milliseconds would end every trip, and then stop the record's clock for good. */
export function wholeSeconds(nowSeconds: number): number {
	if (Math.abs(nowSeconds) < LATEST_SECONDS) return Math.floor(nowSeconds);
	throw new RangeError(`${nowSeconds} is not a time in seconds. Is it in milliseconds?`);
}
