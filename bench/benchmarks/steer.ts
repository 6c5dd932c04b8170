import { distance, type Vector } from "../../sim/shared/vector.ts";
import type { Benchmark } from "../benchmark.ts";
import { race } from "../race.ts";
import { crowdOf, STEPS, type Walk } from "../steering/crowd.ts";
import { musterWalk } from "../steering/muster-walk.ts";
import { yukaWalk } from "../steering/yuka-walk.ts";

/** A small crowd walks again and again, until a round is long enough to time. */
const LEAST_AGENT_STEPS = 500_000;
/** The two sides round differently, and a crowd magnifies that with every step. */
const TOLERANCE = 1e-8;

/** `cellChoices` are the sizes of Yuka's index to try; it races with the quickest. */
export function steering(
	count: number,
	atLeast: number,
	cellChoices: readonly number[],
): Benchmark {
	return {
		meaning: `yuka steering ${count} agents, over Muster steering them`,
		goal: { atLeast },

		async measure() {
			const crowd = crowdOf(count);
			const repeats = Math.ceil(LEAST_AGENT_STEPS / (count * STEPS));
			const side = (walk: Walk) => ({
				run() {
					for (let again = 1; again < repeats; again++) walk();
					return walk();
				},
				answer: (ends: readonly Vector[]) => ends.map(({ x, y }) => ({ x, y })),
			});
			const yukaCells = quickest(cellChoices, (cells) => side(yukaWalk(crowd, cells)).run);
			const [yukaMs, musterMs] = await race(
				side(yukaWalk(crowd, yukaCells)),
				side(musterWalk(crowd)),
				isAlike,
			);
			const millionStepsASecond = (ms: number) => (count * STEPS * repeats) / ms / 1000;
			return {
				ratio: yukaMs / musterMs,
				details: {
					yukaMillionStepsASecond: millionStepsASecond(yukaMs),
					musterMillionStepsASecond: millionStepsASecond(musterMs),
					yukaCells,
				},
			};
		},
	};
}

/** Each choice is tried twice, and judged by its better time. */
function quickest(choices: readonly number[], prepare: (choice: number) => () => unknown): number {
	let best = { choice: 0, milliseconds: Infinity };
	for (const choice of [...choices, ...choices]) {
		const work = prepare(choice);
		const start = performance.now();
		work();
		const milliseconds = performance.now() - start;
		if (milliseconds < best.milliseconds) best = { choice, milliseconds };
	}
	return best.choice;
}

function isAlike(a: readonly Vector[], b: readonly Vector[]): boolean {
	return a.length === b.length && a.every((end, i) => b[i] && distance(end, b[i]) < TOLERANCE);
}
