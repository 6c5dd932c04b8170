/** "1:05.2" */
export function formatClock(seconds: number): string {
	const tenths = Math.floor(seconds * 10 + 1e-6);
	return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/** "Blue metres run" for `blueMetresRun`. */
export function metricLabel(name: string): string {
	const words = name.replace(/(?<=[a-z\d])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
	return words.charAt(0).toUpperCase() + words.slice(1);
}
