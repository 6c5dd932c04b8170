import { Dice, Parser } from "@dice-roller/rpg-dice-roller";
import { parseDice, rollDice, stream } from "../../sim/index.ts";
import type { Benchmark } from "../benchmark.ts";
import { race } from "../race.ts";

const NOTATIONS = ["3d6", "4d6kh3"];
const ROLLS = 100_000;
/** The generators differ, so the means do: by about 0.013, as a standard error. */
const TOLERANCE = 0.08;

export const benchmark: Benchmark = {
	meaning: "rpg-dice-roller over Muster, on dice parsed once: the worse of 3d6 and 4d6kh3",
	goal: { atLeast: 10 },

	async measure() {
		const details: Record<string, number> = {};
		for (const notation of NOTATIONS) {
			const [peerMs, musterMs] = await race(
				meanOf(peerRoller(notation)),
				meanOf(musterRoller(notation)),
				(a, b) => Math.abs(a - b) < TOLERANCE,
			);
			details[`ratioOf${notation}`] = peerMs / musterMs;
		}
		return { ratio: Math.min(...Object.values(details)), details };
	},
};

function meanOf(roll: () => number) {
	return {
		run() {
			let total = 0;
			for (let count = 0; count < ROLLS; count++) total += roll();
			return total;
		},
		answer: (total: number) => total / ROLLS,
	};
}

/** Its parsed die, which is quicker than its `DiceRoll`: that evaluates each total as a formula. */
function peerRoller(notation: string): () => number {
	const [die]: unknown[] = Parser.parse(notation);
	if (!(die instanceof Dice.StandardDice)) throw new Error(`The peer can't read ${notation}.`);
	return () => die.roll().value;
}

function musterRoller(notation: string): () => number {
	const reading = parseDice(notation);
	if (!reading.ok) throw new Error(reading.message);
	const random = stream(1, notation);
	return () => rollDice(reading.value, random);
}
