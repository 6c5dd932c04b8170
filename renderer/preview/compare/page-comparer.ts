import { SupervisedWorker } from "../own-code/supervised-worker.ts";
import { Comparer } from "./comparer.ts";
import SeedsWorker from "./seeds.worker.ts?worker";

/** Each holds a copy of the content. */
const MOST_WORKERS = 8;

/** There is one for the page, so that it plays on behind another tab. It leaves a core to the preview. */
export const comparer = new Comparer({
	size: Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1)),
	hire: () => new SupervisedWorker(() => new SeedsWorker()),
});
