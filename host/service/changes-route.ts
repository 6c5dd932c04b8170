import { watchAssets } from "../assets/watch-assets.ts";
import { watchProject } from "../disk/watch-project.ts";

const CHANGED = new TextEncoder().encode("data: changed\n\n");

/** The project is watched for as long as someone reads the stream. */
export function sendChanges(folder: string): Response {
	let stopWatching: (() => Promise<void>) | undefined;
	const changes = new ReadableStream<Uint8Array>({
		start(stream) {
			// One event that is waiting to be read says as much as many.
			stopWatching = watchAll(folder, () => stream.desiredSize && stream.enqueue(CHANGED));
		},
		// Electron never aborts a request's signal. This is the only word that the page has gone.
		cancel: () => stopWatching?.(),
	});
	return new Response(changes, { headers: { "Content-Type": "text/event-stream" } });
}

function watchAll(folder: string, onChange: () => void): () => Promise<void> {
	const assets = watchAssets(folder, onChange);
	const stopSources = watchProject(folder, () => {
		assets.review();
		onChange();
	});
	return () => {
		assets.stop();
		return stopSources();
	};
}
