/**
 * A simulation throws on content that it can't play, such as a reference that leads nowhere. That is
 * already listed as a problem, so here it only means that the start is not known.
 */
export function attempt<Value>(start: () => Value): Value | undefined {
	try {
		return start();
	} catch {
		return undefined;
	}
}
