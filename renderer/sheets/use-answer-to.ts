import { useEffect, useState } from "react";
import { reportFailure } from "../state/compiler-link.ts";
import { createQueue } from "../state/queue.ts";

/**
 * The worker's answer to `ask`, which must be memoised. The last one stays, as stale, until the
 * next comes. A question that is out of date before its turn is never put.
 */
export function useAnswerTo<Answer>(ask: () => Promise<Answer>) {
	const [heard, setHeard] = useState<{ ask: typeof ask; answer: Answer }>();
	const [inTurn] = useState(createQueue);
	useEffect(() => {
		let isWanted = true;
		inTurn(async () => {
			if (isWanted)
				await ask().then((answer) => isWanted && setHeard({ ask, answer }), reportFailure);
		});
		return () => {
			isWanted = false;
		};
	}, [ask, inTurn]);
	return { answer: heard?.answer, isStale: heard?.ask !== ask };
}
