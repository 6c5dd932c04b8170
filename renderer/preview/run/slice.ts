/** Long work answers this often, so that a newer edit can take its place and fast play still moves. */
export const SLICE_MILLISECONDS = 40;

/** Says when a slice that starts now is over. */
export function startSlice(milliseconds: number): () => boolean {
	const deadline = performance.now() + milliseconds;
	return () => performance.now() > deadline;
}
