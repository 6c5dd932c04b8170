import { reportFailure } from "./compiler-link.ts";

/** Gives a function that runs each job after all those handed to it before. */
export function createQueue() {
	let last: Promise<unknown> = Promise.resolve();
	return <Value>(job: () => Value | Promise<Value>): Promise<Value> => {
		const result = last.then(job);
		last = result.catch(reportFailure);
		return result;
	};
}
