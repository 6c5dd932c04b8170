import {
	applyAdventureEvent,
	createAdventureRulebook,
	createSimulation,
	newAdventureRecord,
	viewAdventures,
} from "../../../sim/index.ts";
import { CONTENT } from "../sample.ts";

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;
export const OWNER = { player: "p1", region: "eu" };

/** The sample, with fields replaced in the records at these addresses. Null removes a record. */
export function contentWith(changes) {
	const content = { ...CONTENT };
	for (const [address, fields] of Object.entries(changes)) {
		const [collection, id] = address.split("/");
		const index = content[collection].findIndex((record) => record.id === id);
		if (index < 0) throw new Error(`The sample has no ${address}.`);
		const replacement = fields ? [{ ...content[collection][index], ...fields }] : [];
		content[collection] = content[collection].toSpliced(index, 1, ...replacement);
	}
	return content;
}

export function simulationOf(id, content = CONTENT) {
	const scenario = content.scenarios.find((each) => each.id === id);
	return createSimulation(content, scenario);
}

/** Plays a scenario to its end. `commands` are by tick. */
export function watch(id, { content = CONTENT, seed = 1, commands = {} } = {}) {
	const simulation = simulationOf(id, content);
	const book = createAdventureRulebook(content, content.scenarios.find((s) => s.id === id).board);
	const state = simulation.start(seed);
	const after = [];
	const decisions = [];
	while (!simulation.isOver(state)) {
		const controls = { command: commands[state.tick] };
		simulation.step(state, controls, (decision) => decisions.push(decision));
		after.push({ record: state.record, shift: state.clockShiftSeconds });
	}
	const at = (time, day = 1) => {
		const seconds = secondsAt(time, day);
		const tick = seconds / simulation.tickSeconds;
		const { record, shift } = after[tick];
		const view = viewAdventures(book, record, seconds + shift);
		const made = decisions.filter((decision) => decision.tick === tick);
		return {
			...view,
			record,
			minion: (template) => view.minions.find((minion) => minion.template === template),
			facts: (rule) => made.find((decision) => decision.rule === `adventure.${rule}`)?.facts,
		};
	};
	return {
		simulation,
		state,
		decisions,
		metrics: simulation.metrics(state),
		/** How things stand once the events of that minute are done. */
		at,
		fired: (rule) => decisions.filter((decision) => decision.rule === `adventure.${rule}`),
	};
}

/** A run stopped at a moment, once that tick's events and command are done. */
export function stoppedAt(id, time, { day = 1, content = CONTENT, commands = {} } = {}) {
	const simulation = simulationOf(id, content);
	const state = simulation.start(1);
	const last = secondsAt(time, day) / simulation.tickSeconds;
	while (state.tick <= last) simulation.step(state, { command: commands[state.tick] });
	return { simulation, state };
}

function secondsAt(time, day) {
	const [hours, minutes] = time.split(":").map(Number);
	return (day - 1) * DAY + hours * HOUR + minutes * MINUTE;
}

/** One player's record, driven as a server would. Replace `book` to change the content under it. */
export function playerOn(board, { content = CONTENT, seed = 1, owner = OWNER } = {}) {
	const book = createAdventureRulebook(content, board);
	return {
		book,
		record: newAdventureRecord(book, owner, seed, 0),
		/** What came of it, with the outcome's other fields beside it. */
		send(now, kind, fields = {}) {
			const outcome = applyAdventureEvent(this.book, this.record, { kind, ...fields }, now);
			this.record = outcome.record;
			return { ...outcome, ...outcome.result };
		},
		view(now) {
			return viewAdventures(this.book, this.record, now);
		},
	};
}

/** A player of the village, whose mole set out on trip 1 at time 0. */
export function digging(options) {
	const player = playerOn("village", options);
	player.send(0, "log-in");
	player.send(0, "embark", { minion: "mole", adventure: "work-the-seam" });
	return player;
}
