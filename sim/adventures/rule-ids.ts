/** The decisions that adventures report to a trace, and what a designer would call each. */
export const ADVENTURE_RULES = {
	"adventure.offer": "Draw offers",
	"adventure.cooldown": "On cooldown",
	"adventure.refresh": "Daily refresh",
	"adventure.embark": "Embark",
	"adventure.refuse": "Refuse",
	"adventure.stamina": "Count stamina",
	"adventure.hurry": "Hurry",
	"adventure.claim": "Claim",
	"adventure.level-up": "Level up",
	"adventure.tier.include": "Tier, with the one below",
	"adventure.tier.replace": "Tier alone",
} as const;

export type AdventureRule = keyof typeof ADVENTURE_RULES;

/** The subject of decisions that are about no one minion. */
export const PLAYER = "player";

const MINION = "minion:";

export function subjectOf(template: string): string {
	return MINION + template;
}

export function templateOf(subject: string): string | undefined {
	return subject.startsWith(MINION) ? subject.slice(MINION.length) : undefined;
}
