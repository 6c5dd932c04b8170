/** ARIA has no exponents, so a number that needs one is better left unsaid. */
export function ariaNumber(value: unknown): number | undefined {
	return typeof value === "number" && /^[-\d.]+$/.test(String(value)) ? value : undefined;
}
