/** The nearest whole number of ticks, and at least one for any time above zero. */
export function toTicks(seconds: number, tickSeconds: number): number {
	return seconds > 0 ? Math.max(1, Math.floor(seconds / tickSeconds + 0.5)) : 0;
}
