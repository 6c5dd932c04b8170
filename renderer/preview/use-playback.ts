import { wrap } from "comlink";
import { useEffect } from "react";
import { Playback, type Runners } from "./playback.ts";
import GhostWorker from "./run/ghost.worker.ts?worker";
import SimulationWorker from "./run/simulation.worker.ts?worker";

/** A longer gap between frames means that the page was hidden or stalled, and is not played. */
const LONGEST_FRAME_SECONDS = 0.25;

let shared: Playback | undefined;

/** There is one for the page, so that a run keeps its place while something else has the panel. */
export function usePlayback(): Playback {
	shared ??= startPlayback();
	return shared;
}

/** Time passes for the run only while its picture is mounted. */
export function useClock(playback: Playback, isRunning: boolean): void {
	useEffect(() => {
		if (!isRunning) return;
		let last: number | undefined;
		let request = requestAnimationFrame(function tick(now) {
			playback.advance(Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME_SECONDS));
			last = now;
			request = requestAnimationFrame(tick);
		});
		return () => cancelAnimationFrame(request);
	}, [playback, isRunning]);
}

function startPlayback(): Playback {
	const [shown, ghost] = [new SimulationWorker(), new GhostWorker()];
	return new Playback({
		shown: guarded(shown, wrap<Runners["shown"]>(shown)),
		ghost: guarded(ghost, wrap<Runners["ghost"]>(ghost)),
	});
}

function guarded<Request, Answer>(
	worker: Worker,
	remote: (request: Request) => Promise<Answer>,
): typeof remote {
	const stopped = new Error("Its worker stopped. Reload the page to start it again.");
	let hasStopped = false;
	let giveUp: ((error: Error) => void) | undefined;
	// A worker that fails to load answers nothing, ever.
	worker.addEventListener("error", () => {
		hasStopped = true;
		giveUp?.(stopped);
	});
	return (request) =>
		new Promise((resolve, reject) => {
			giveUp = reject;
			if (hasStopped) reject(stopped);
			else remote(request).then(resolve, reject);
		});
}
