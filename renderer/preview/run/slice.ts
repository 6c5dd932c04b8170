/** Long work answers this often, so that fast play still moves and playing ahead soon makes way. */
export const SLICE_MILLISECONDS = 40;
/** Winding shows nothing until it arrives, so a newer edit takes its place less readily. */
export const WINDING_SLICES = 3;

/** Says when a slice that starts now is over. */
export function startSlice(milliseconds: number): () => boolean {
	const deadline = performance.now() + milliseconds;
	return () => performance.now() > deadline;
}
