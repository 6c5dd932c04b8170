import { createLaneSimulation } from "../../../sim/lane/simulation.ts";
import { SAMPLE } from "./sample.ts";

/** Fields to change in the sample, by collection and id. `scenario` is the one being played. */
type Edits = Record<string, Record<string, unknown>>;

export function simulationOf(id: string, { scenario: changes, ...edits }: Edits = {}) {
	const content = JSON.parse(JSON.stringify(SAMPLE));
	const find = (collection, wanted) => content[collection].find((record) => record.id === wanted);
	for (const [address, fields] of Object.entries(edits)) {
		Object.assign(find(...address.split("/")), fields);
	}
	return createLaneSimulation(content, { ...find("scenarios", id), ...changes });
}

/** Plays a sample scenario, keeping every decision and the state at the start of every tick. */
export function play(id: string, edits: Edits = {}, seed = 1) {
	const simulation = simulationOf(id, edits);
	const state = simulation.start(seed);
	const states = [structuredClone(state)];
	const decisions = [];
	while (!simulation.isOver(state)) {
		simulation.step(state, undefined, (decision) => decisions.push(decision));
		states.push(structuredClone(state));
	}
	const all = (rule: string, subject?: string) =>
		decisions.filter((d) => d.rule === rule && (!subject || d.subject === subject));
	return {
		simulation,
		states,
		decisions,
		all,
		first(rule: string, subject?: string) {
			const [decision] = all(rule, subject);
			if (!decision) throw new Error(`${rule} never fired for ${subject ?? "anyone"}.`);
			return decision;
		},
		/** The rules that one minion reported on one tick, in order. */
		rulesAt: (subject: string, tick: number) =>
			decisions.filter((d) => d.subject === subject && d.tick === tick).map((d) => d.rule),
		minion: (wanted: string, tick = state.tick) =>
			states[tick].minions.find((minion) => minion.id === wanted),
	};
}

export function placed(team: string, unit: string, x: number, y = 0, more = {}) {
	return { team, unit, at: { x, y }, healthShare: 1, firstWave: false, ...more };
}

/** The sample behaviour's group of settings, with some changed. */
export function behaviourWith(group: string, changes: object): Edits {
	const behaviour = SAMPLE.behaviours.find(({ id }) => id === "lane-minion");
	return { "behaviours/lane-minion": { [group]: { ...behaviour[group], ...changes } } };
}
