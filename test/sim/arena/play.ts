import { type ArenaModules, createArenaSimulation } from "../../../sim/index.ts";
import { CONTENT } from "../sample.ts";

interface Changes {
	/** Fields to change in the scenario being played. */
	readonly scenario?: object;
	/** The same for its entrants, by index. */
	readonly entrants?: Record<number, object>;
	readonly modules?: Partial<ArenaModules>;
	readonly seed?: number;
	/** The same for any other record, by its address. */
	readonly [address: `${string}/${string}`]: object;
}

export function simulationOf(id: string, changes: Changes = {}) {
	const { agents, skills, arenas } = CONTENT;
	const content = structuredClone({ agents, skills, arenas });
	for (const [address, fields] of Object.entries(changes).filter(([key]) => key.includes("/"))) {
		const [collection, wanted] = address.split("/");
		const record = content[collection].find((each) => each.id === wanted);
		Object.assign(record, fields);
	}
	const scenario = { ...CONTENT.scenarios.find((each) => each.id === id), ...changes.scenario };
	const entrants = scenario.entrants.map((entrant, n) => ({
		...entrant,
		...changes.entrants?.[n],
	}));
	return createArenaSimulation(content, { ...scenario, entrants }, changes.modules);
}

/** Plays a sample scenario, keeping every decision and the state at the start of every tick. */
export function play(id: string, changes: Changes = {}) {
	const simulation = simulationOf(id, changes);
	const state = simulation.start(changes.seed ?? 1);
	const states = [structuredClone(state)];
	const decisions = [];
	while (!simulation.isOver(state)) {
		simulation.step(state, undefined, (decision) => decisions.push(decision));
		states.push(structuredClone(state));
	}
	const agent = (wanted: string, tick = state.tick) =>
		states[tick].agents.find((each) => each.id === wanted);
	const all = (rule: string, subject?: string) =>
		decisions.filter((d) => d.rule === rule && (!subject || d.subject === subject));
	return {
		simulation,
		states,
		decisions,
		agent,
		all,
		metrics: simulation.metrics(state),
		first(rule: string, subject?: string) {
			const [decision] = all(rule, subject);
			if (!decision) throw new Error(`${rule} never fired for ${subject ?? "anyone"}.`);
			return decision;
		},
		/** Each tick during which one of an agent's figures changed, and by how much. */
		changesIn: (wanted: string, figure: string) =>
			states
				.slice(1)
				.map((_, tick) => [tick, agent(wanted, tick + 1)[figure] - agent(wanted, tick)[figure]])
				.filter(([, change]) => change !== 0),
		/** How far it moved during a tick, to nine places. */
		stepOf(wanted: string, tick: number) {
			const [from, to] = [agent(wanted, tick).at, agent(wanted, tick + 1).at];
			return [to.x - from.x, to.y - from.y].map((way) => Number(way.toFixed(9)) + 0);
		},
	};
}

export function at(x: number, y: number) {
	return { at: { x, y } };
}

export function entrant(team: string, agent: string, x: number, y: number, more = {}) {
	return { team, agent, ...at(x, y), count: 1, healthShare: 1, skills: [], ...more };
}
