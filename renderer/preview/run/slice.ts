/** Long work answers this often, so that fast play still moves. */
export const SLICE_MILLISECONDS = 40;
/** Playing ahead must soon make way for an edit. */
export const SURVEY_SLICE_MILLISECONDS = 16;
/** Winding shows nothing until it arrives, so a newer edit takes its place less readily. */
export const WINDING_SLICES = 3;

/** Says when a slice that starts now is over. */
export function startSlice(milliseconds: number): () => boolean {
	const deadline = performance.now() + milliseconds;
	return () => performance.now() > deadline;
}
