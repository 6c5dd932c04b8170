/** The decisions that adventures report to a trace. */
export const ADVENTURE_RULES = [
	"adventure.offer",
	"adventure.cooldown",
	"adventure.refresh",
	"adventure.embark",
	"adventure.refuse",
	"adventure.stamina",
	"adventure.hurry",
	"adventure.claim",
	"adventure.level-up",
	"adventure.tier.include",
	"adventure.tier.replace",
] as const;

export type AdventureRule = (typeof ADVENTURE_RULES)[number];

/** The subject of decisions that are about no one minion. */
export const PLAYER = "player";

const MINION = "minion:";

export function subjectOf(template: string): string {
	return MINION + template;
}

export function templateOf(subject: string): string | undefined {
	return subject.startsWith(MINION) ? subject.slice(MINION.length) : undefined;
}
