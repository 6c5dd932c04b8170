import { createLaneSimulation } from "../../../sim/lane/simulation.ts";
import { CONTENT } from "../sample.ts";

/** Fields to change in the sample, by collection and id. `scenario` is the one being played. */
type Edits = Record<string, Record<string, unknown>>;

export function copyOf<Data>(data: Data): Data {
	return JSON.parse(JSON.stringify(data));
}

export function simulationOf(id: string, { scenario: changes, ...edits }: Edits = {}) {
	const content = copyOf(CONTENT);
	const find = (collection, wanted) => content[collection].find((record) => record.id === wanted);
	for (const [address, fields] of Object.entries(edits)) {
		Object.assign(find(...address.split("/")), fields);
	}
	return createLaneSimulation(content, { ...find("scenarios", id), ...changes });
}

/** Plays a sample scenario, keeping every decision and the state at the start of every tick. `controls` are by tick. */
export function play(id: string, edits: Edits = {}, seed = 1, controls = {}) {
	const simulation = simulationOf(id, edits);
	const state = simulation.start(seed);
	const states = [copyOf(state)];
	const decisions = [];
	while (!simulation.isOver(state)) {
		simulation.step(state, controls[state.tick], (decision) => decisions.push(decision));
		states.push(copyOf(state));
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
			states[tick].units.find((minion) => minion.id === wanted),
	};
}

export function placed(team: string, unit: string, x: number, y = 0, more = {}) {
	return { team, unit, at: { x, y }, healthShare: 1, firstWave: false, ...more };
}

/** It stands, unless it is given a script. */
export function champion(team: string, unit: string, x: number, y: number, ...orders: object[]) {
	const script = orders.length > 0 ? orders : [{ atSeconds: 0, kind: "stand" }];
	return { team, unit, at: { x, y }, healthShare: 1, steered: false, script };
}

/** A sample behaviour's group of settings, with some changed. */
export function behaviourWith(group: string, changes: object, name = "lane-minion"): Edits {
	const behaviour = CONTENT.behaviours.find(({ id }) => id === name);
	return { [`behaviours/${name}`]: { [group]: { ...behaviour[group], ...changes } } };
}

/** A steady source of calls for help: the courier can't leave, and no call distracts the siege minion. */
export const SIEGE_ON_A_STILL_COURIER: Edits = {
	"units/courier": { speed: 0, health: 1000 },
	"units/siege": { behaviour: "guard" },
};
