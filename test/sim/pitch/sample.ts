import { expect } from "vitest";
import { gameContent } from "../../../core/compile/game-content.ts";
import { createSimulation } from "../../../sim/scenarios.ts";
import { SAMPLE, sampleWith } from "../sample.ts";

export function simulationOf(id, compilation = SAMPLE) {
	const content = gameContent(compilation);
	return createSimulation(
		content,
		content.scenarios.find((scenario) => scenario.id === id),
	);
}

/** Plays a scenario to its end. `states[n]` is the state as tick n starts. */
export function watch(id, { compilation = SAMPLE, seed = 1, controls = {} } = {}) {
	const simulation = simulationOf(id, compilation);
	const state = simulation.start(seed);
	const states = [structuredClone(state)];
	const decisions = [];
	while (!simulation.isOver(state)) {
		simulation.step(state, controls[state.tick], (decision) => decisions.push(decision));
		states.push(structuredClone(state));
	}
	return {
		simulation,
		states,
		decisions,
		/** The player with this id as a tick starts. */
		at: (tick, id) => playerIn(states.at(tick), id),
		ballAt: (tick) => states.at(tick).ball,
		blueAt: (tick) => states.at(tick).sides[0],
		/** Every time that a rule fired, which must be at least once. */
		fired(rule) {
			const found = decisions.filter((decision) => decision.rule === rule);
			if (found.length === 0) throw new Error(`${rule} never fired in ${id}.`);
			return found;
		},
	};
}

export const squaresOf = (side) => side.players.map((player) => player.square);

/** Worked out apart from the simulation, for blue on the sample's 60 × 40 pitch with its 27 m grid. */
export function metresFromSquare(side, number, square) {
	const [column, row] = square.split("-");
	const x = side.gridForward + { defence: -9, midfield: 0, attack: 9 }[column];
	const y = { left: -40 / 3, centre: 0, right: 40 / 3 }[row];
	const player = side.players[number - 1];
	return Math.hypot(player.x - x, player.y - y);
}

/** Plays a scenario with its file changed by `edit`, and with `edits` made to other files. */
export function watchEdited(id, edit, { edits = {}, ...options } = {}) {
	const compilation = sampleWith({ [`scenarios/pitch/${id}.json`]: edit, ...edits });
	expect(compilation.problems).toEqual([]);
	return watch(id, { compilation, ...options });
}

/** An edit that changes part of Rovers' way of playing, such as `onTheBall`. */
export const roversWith = (part, values) => ({
	"teams/rovers.json": (team) => (team[part] = values),
});

export const playerIn = ({ sides }, id) =>
	sides.flatMap(({ players, keeper }) => [...players, keeper]).find((it) => it?.id === id);

export const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
