import { useEffect } from "react";
import { Playback } from "./playback.ts";
import GhostWorker from "./run/ghost.worker.ts?worker";
import SimulationWorker from "./run/simulation.worker.ts?worker";
import { SupervisedWorker } from "./scripts/supervised-worker.ts";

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
	return new Playback({ shown: onWorker(SimulationWorker), ghost: onWorker(GhostWorker) });
}

function onWorker<Request, Answer>(
	Thread: new () => Worker,
): (request: Request) => Promise<Answer> {
	const worker = new SupervisedWorker<Request, Answer>(() => new Thread());
	return (request) => worker.ask(request);
}
