import { type Blow, heal, landBlows } from "../shared/damage.ts";
import { nextUint32, stream } from "../shared/random.ts";
import { isInRange, reachTo } from "../shared/ranges.ts";
import type { Facts, Trace } from "../shared/trace.ts";
import { distance } from "../shared/vector.ts";
import type { ArenaRule } from "./rule-ids.ts";
import { profileOf, type Setup } from "./setup.ts";
import { removeShard } from "./shards.ts";
import { type ArenaAgent, type ArenaState, isStanding, type Shard } from "./state.ts";

interface Round {
	readonly state: ArenaState;
	readonly setup: Setup;
	readonly blows: Blow[];
	/** Those who finish collecting in this tick. */
	readonly claims: { readonly agent: ArenaAgent; readonly shard: Shard }[];
	readonly report: ((agent: ArenaAgent, rule: ArenaRule, facts: Facts) => void) | undefined;
}

/**
 * Everyone takes their next action at once. Each is judged on the arena as the tick began; only
 * then do shards change hands, agents move and blows land.
 */
export function resolveTick(state: ArenaState, setup: Setup, trace: Trace | undefined): void {
	const { tick, agents } = state;
	const round: Round = {
		state,
		setup,
		blows: [],
		claims: [],
		report: trace && (({ id }, rule, facts) => trace({ tick, rule, subject: id, facts })),
	};
	for (const agent of agents) {
		const [action] = agent.batch;
		if (action?.kind === "attack") strike(agent, action.attack, action.target, round);
		if (action?.kind === "collect") collect(agent, action.shard, round);
		else agent.collecting = null;
	}
	if (round.claims.length > 0) {
		for (const shard of new Set(round.claims.map((claim) => claim.shard))) award(shard, round);
	}
	for (const agent of agents) {
		const action = agent.batch.shift();
		if (action) agent.taken.push(action);
		if (action?.kind === "move") agent.at = action.to;
	}
	if (round.blows.length > 0) knockOut(round);
	for (const agent of agents) {
		if (agent.health === agent.fullHealth) continue;
		heal(agent, profileOf(agent, setup).stats.recovery * setup.scenario.tickSeconds);
	}
}

function strike(agent: ArenaAgent, attackId: string, targetId: string, round: Round): void {
	const { state, setup, report } = round;
	const { stats, attackCooldownTicks } = profileOf(agent, setup);
	const index = stats.attacks.findIndex(({ id }) => id === attackId);
	const attack = stats.attacks[index];
	const target = state.agents.find((other) => other.id === targetId && isStanding(other));
	if (!attack || !target) {
		agent.attacksMissed++;
		agent.missed.push(agent.taken.length);
		report?.(agent, "arena.resolve.missed", { action: attackId, target: targetId, gone: true });
		return;
	}
	const { radius } = profileOf(target, setup).stats;
	if (!isInRange(agent.at, target.at, radius, attack.range)) {
		agent.attacksMissed++;
		agent.missed.push(agent.taken.length);
		report?.(agent, "arena.resolve.missed", {
			action: attackId,
			target: targetId,
			gone: false,
			shortBy: reachTo(agent.at, target.at, radius) - attack.range,
		});
		return;
	}
	agent.attacksLanded++;
	agent.attackReadyTicks[index] = state.tick + (attackCooldownTicks[index] ?? 0);
	round.blows.push({ attacker: agent.id, victim: targetId, damage: attack.damage });
}

function collect(agent: ArenaAgent, shardId: string, round: Round): void {
	const { state, setup, report } = round;
	const { stats, collectTicks } = profileOf(agent, setup);
	const { shardRadius } = setup.arena;
	const ticks = agent.collecting?.shard === shardId ? agent.collecting.ticks + 1 : 1;
	agent.collecting = null;

	const shard = state.shards.find(({ id }) => id === shardId);
	if (!shard || !isInRange(agent.at, shard.at, shardRadius, stats.collectRange)) {
		agent.missed.push(agent.taken.length);
		report?.(agent, "arena.resolve.missed", {
			action: "collect",
			target: shardId,
			gone: !shard,
			...(shard && { shortBy: reachTo(agent.at, shard.at, shardRadius) - stats.collectRange }),
		});
	} else if (ticks < collectTicks) agent.collecting = { shard: shardId, ticks };
	else round.claims.push({ agent, shard });
}

/** The nearer gets it. Between two equally near, the seed draws lots. */
function award(shard: Shard, { state, setup, claims, report }: Round): void {
	const lot = ({ id }: ArenaAgent) => nextUint32(stream(state.seed, id, "contest", shard.id));
	const rivals = claims
		.filter((claim) => claim.shard === shard)
		.map(({ agent }) => ({ agent, gap: distance(agent.at, shard.at) }))
		.sort((a, b) => a.gap - b.gap || lot(a.agent) - lot(b.agent));
	const [first, second] = rivals;
	if (!first) return;

	const winner = first.agent;
	winner.shards++;
	winner.collectReadyTick = state.tick + 1 + profileOf(winner, setup).collectCooldownTicks;
	removeShard(state, setup, shard);
	if (!second) return;
	for (const { agent, gap } of rivals) {
		report?.(agent, "arena.resolve.contested", {
			shard: shard.id,
			winner: winner.id,
			byLot: (agent === winner ? second.gap : gap) === first.gap,
			rivals: rivals.map((rival) => ({ id: rival.agent.id, distance: rival.gap })),
		});
	}
}

function knockOut({ state, blows, report }: Round): void {
	const fallen = landBlows(blows, (id) => state.agents.find((agent) => agent.id === id));
	for (const agent of state.agents.filter(({ id }) => fallen.includes(id))) {
		report?.(agent, "arena.resolve.knocked-out", {
			by: blows.filter(({ victim }) => victim === agent.id).map(({ attacker }) => attacker),
			lostActions: agent.batch.map(({ kind }) => kind),
		});
		agent.outAfterTicks = state.tick + 1;
		agent.batch = [];
		agent.collecting = null;
		agent.escapeTo = null;
	}
}
