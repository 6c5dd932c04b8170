import { firingsOf, type RunSummary } from "../run/ahead/outlook.ts";

export interface RuleChoice {
	readonly id: string;
	readonly name: string;
	/** Undefined until the run has been played ahead. */
	readonly count: number | undefined;
}

/** The rules that a simulation names and any others that it was seen to use, with those that never fire last. */
export function ruleChoices(
	names: Readonly<Record<string, string>>,
	run: RunSummary | undefined,
	subject: string | undefined,
): RuleChoice[] {
	const ids = new Set([...Object.keys(names), ...[...(run?.firings.keys() ?? [])].sort()]);
	return [...ids]
		.map((id) => ({
			id,
			name: ruleName(names, id),
			count: run && firingsOf(run, id, subject).count,
		}))
		.sort((a, b) => Number(a.count === 0) - Number(b.count === 0));
}

export function ruleName(names: Readonly<Record<string, string>>, id: string): string {
	return (Object.hasOwn(names, id) && names[id]) || id;
}
