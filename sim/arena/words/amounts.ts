/** To one decimal place, unless told otherwise. */
export function rounded(value: number, perUnit = 10): number {
	return Math.floor(value * perUnit + 0.5) / perUnit;
}

/** A figure from content, as it was typed: skills leave tails such as 3.6000000000000005. */
export function exact(value: number): number {
	return rounded(value, 1_000_000);
}

export function percent(share: number): string {
	return `${exact(100 * share)}%`;
}

/** A measure that is to be read beside a limit, which rounding must not make it seem to equal. */
export function beside(value: number, limit: number): string {
	if (rounded(value) !== rounded(limit) || exact(value) === exact(limit)) {
		return String(rounded(value));
	}
	return `just ${value > limit ? "over" : "under"} ${rounded(limit)}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
	return `${count} ${count === 1 ? one : many}`;
}
