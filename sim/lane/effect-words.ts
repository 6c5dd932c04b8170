import type { EffectKind } from "./state.ts";

interface EffectWords {
	/** On a button. */
	readonly command: string;
	/** What a champion casts. */
	readonly spell: string;
	/** What its victim is. */
	readonly victim: string;
}

export const EFFECT_WORDS: Readonly<Record<EffectKind, EffectWords>> = {
	taunt: { command: "Taunt", spell: "a taunt", victim: "taunted" },
	fear: { command: "Frighten", spell: "fear", victim: "frightened" },
	flee: { command: "Put to flight", spell: "flight", victim: "put to flight" },
	"movement-disable": { command: "Root", spell: "a root", victim: "rooted" },
	"attack-disable": { command: "Disarm", spell: "a disarm", victim: "disarmed" },
};
