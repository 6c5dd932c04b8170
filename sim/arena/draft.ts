import { clamp, moveToward, type Vector } from "../shared/vector.ts";
import type { AgentView } from "./api.ts";
import type { Profile, Setup } from "./setup.ts";
import { frozenPoint, type Sight } from "./sight.ts";
import type { ArenaAction, ArenaAgent } from "./state.ts";
import { keptWithin } from "./walls.ts";

/** A batch being written, and the agent as it will be if every action so far goes as planned. */
export class Draft {
	readonly actions: ArenaAction[] = [];
	at: Vector;
	private readonly agent: ArenaAgent;
	private readonly profile: Profile;
	private readonly setup: Setup;
	private readonly firstTick: number;
	private readonly attackReadyTicks: number[];
	private collectReadyTick: number;
	private sight: Sight;

	constructor(agent: ArenaAgent, profile: Profile, sight: Sight, tick: number, setup: Setup) {
		this.at = agent.at;
		this.agent = agent;
		this.profile = profile;
		this.setup = setup;
		this.firstTick = tick;
		this.attackReadyTicks = [...agent.attackReadyTicks];
		this.collectReadyTick = agent.collectReadyTick;
		this.sight = sight;
	}

	get ticksLeft(): number {
		return this.setup.scenario.batchTicks - this.actions.length;
	}

	view(): AgentView {
		const { stats, stride, walls } = this.profile;
		const { id, health, fullHealth } = this.agent;
		const { enemies, allies, shards } = this.sight;
		const { tick, ticksLeft } = this;
		const attacks = stats.attacks.map(({ id, damage, range }, index) => {
			const readyInTicks = Math.max(0, (this.attackReadyTicks[index] ?? 0) - tick);
			return Object.freeze({ id, damage, range, readyInTicks });
		});
		const self = Object.freeze({
			id,
			at: frozenPoint(this.at),
			radius: stats.radius,
			health,
			fullHealth,
			stride,
			visionRange: stats.visionRange,
			attacks: Object.freeze(attacks),
			collecting: Object.freeze({
				range: stats.collectRange,
				readyInTicks: Math.max(0, this.collectReadyTick - tick),
			}),
			escape: stats.escape,
			settings: stats.settings,
		});
		const { tickSeconds } = this.setup.scenario;
		return Object.freeze({ tick, tickSeconds, ticksLeft, self, enemies, allies, shards, walls });
	}

	/** One that is there already, or can't move, waits the time out. */
	move(to: Vector, ticks: number): void {
		const { walls, stride } = this.profile;
		const goal = keptWithin(walls, to);
		if (stride === 0 || this.isAt(goal)) {
			this.stay(ticks);
			return;
		}
		for (let left = ticks; left > 0 && !this.isAt(goal); left--) {
			this.at = keptWithin(walls, moveToward(this.at, goal, stride));
			this.actions.push({ kind: "move", to: this.at });
		}
	}

	stay(ticks: number): void {
		for (let n = 0; n < ticks; n++) this.actions.push({ kind: "stay" });
	}

	attack(attack: string, target: string): void {
		const { stats, attackCooldownTicks } = this.profile;
		const index = stats.attacks.findIndex(({ id }) => id === attack);
		this.attackReadyTicks[index] = this.tick + (attackCooldownTicks[index] ?? 0);
		this.actions.push({ kind: "attack", attack, target });
	}

	/** What the last batch began on this shard counts, if this one takes it up at once. */
	collect(shard: string): void {
		const { collecting } = this.agent;
		const done = this.actions.length === 0 && collecting?.shard === shard ? collecting.ticks : 0;
		const count = clamp(this.profile.collectTicks - done, 1, this.ticksLeft);
		for (let n = 0; n < count; n++) this.actions.push({ kind: "collect", shard });
		this.collectReadyTick = this.tick + this.profile.collectCooldownTicks;
		const shards = Object.freeze(this.sight.shards.filter(({ id }) => id !== shard));
		this.sight = { ...this.sight, shards };
	}

	isAt({ x, y }: Vector): boolean {
		return this.at.x === x && this.at.y === y;
	}

	private get tick(): number {
		return this.firstTick + this.actions.length;
	}
}
