// What an arena module is given and what it gives back. The built-in modules get nothing more.
import type { Bounds } from "../shared/pen.ts";
import type { Facts } from "../shared/trace.ts";
import type { Vector } from "../shared/vector.ts";

/**
 * A table of modules by name for each slot. Content chooses among them.
 *
 * A module is a pure function of its arguments. It keeps nothing between calls, since whatever it
 * kept would be missing from a snapshot, and takes its luck from `random` alone.
 */
export interface ArenaModules {
	readonly attack: Readonly<Record<string, Flow>>;
	readonly collect: Readonly<Record<string, Flow>>;
	readonly survive: Readonly<Record<string, Flow>>;
	readonly target: Readonly<Record<string, TargetChoice>>;
}

export type ModuleSlot = keyof ArenaModules;

/**
 * Says what the agent does next. The engine turns that into actions, one a tick, and until the
 * batch is full asks again, with a view in which those actions have gone as planned.
 */
export type Flow = (view: AgentView, tools: FlowTools) => Intent;

/** Picks one of `view.enemies`, or nobody. */
export type TargetChoice = (view: AgentView, tools: ModuleTools) => SeenAgent | undefined;

export interface ModuleTools {
	/** From 0 up to but not including 1, from a stream that is this agent's and this slot's own. */
	readonly random: () => number;
	/**
	 * Absent when nobody is tracing, so `report?.(…)` builds no facts. For that reason, never call
	 * `random` in its arguments. For a rule of your own, a text fact `why` is what a designer reads
	 * after the agent's name.
	 */
	readonly report: ((rule: string, facts: Facts) => void) | undefined;
}

export interface FlowTools extends ModuleTools {
	/** The pick of the agent's target module, which is asked at most once a batch. */
	readonly target: () => SeenAgent | undefined;
}

/** Where `ticks` is absent, or runs past the batch's end, the batch's end is the limit. */
export type Intent =
	/** Go straight to a point, or the nearest inside the walls, for `ticks` at most. */
	| { readonly kind: "move"; readonly to: Vector; readonly ticks?: number }
	/** One tick. The attack must be ready and the target in view; out of range, it will miss. */
	| { readonly kind: "attack"; readonly attack: string; readonly target: string }
	/** Until the shard is won. Collecting must be ready and the shard in view. */
	| { readonly kind: "collect"; readonly shard: string }
	| { readonly kind: "stay"; readonly ticks?: number }
	/** Head for a random place, which the engine remembers for as long as the agent explores. */
	| { readonly kind: "explore"; readonly ticks?: number }
	/**
	 * Let another of the agent's flows decide; `ticks` cuts short any move, stay or exploring that it
	 * chooses. If that flow has already handed this action over, the agent explores.
	 */
	| { readonly kind: "hand-over"; readonly to: "attack" | "collect"; readonly ticks?: number };

/** Frozen throughout. Others stand where they were when the batch began: only `self` looks ahead. */
export interface AgentView {
	/** The tick on which the next action will be taken. */
	readonly tick: number;
	readonly tickSeconds: number;
	/** How many actions the batch still has room for: at least 1. */
	readonly ticksLeft: number;
	readonly self: OwnAgent;
	/** Those standing in vision, in order of id. */
	readonly enemies: readonly SeenAgent[];
	readonly allies: readonly SeenAgent[];
	/** Those in vision that it has not already planned to collect, oldest first. */
	readonly shards: readonly SeenShard[];
	/** Where its centre can be, with its body inside the walls. */
	readonly walls: Bounds;
}

export interface SeenShard {
	readonly id: string;
	readonly at: Vector;
	readonly radius: number;
}

export interface SeenAgent {
	readonly id: string;
	readonly at: Vector;
	readonly radius: number;
	readonly health: number;
	readonly fullHealth: number;
}

/** The agent that is planning, with its skills applied. */
export interface OwnAgent extends SeenAgent {
	/** How far it moves in a tick. */
	readonly stride: number;
	readonly visionRange: number;
	/** In order of preference. */
	readonly attacks: readonly OwnAttack[];
	readonly collecting: OwnAbility;
	/** As in its record. */
	readonly escape: { readonly distance: number; readonly cancelShare: number };
	readonly settings: Readonly<Record<string, number>>;
}

export interface OwnAbility {
	readonly range: number;
	/** 0 when it is off cooldown. */
	readonly readyInTicks: number;
}

export interface OwnAttack extends OwnAbility {
	readonly id: string;
	readonly damage: number;
}
