import { notify } from "../../state/notices.ts";
import type { Playback } from "../playback.ts";

/** They are no edit, so the app's own Undo can't bring them back. */
export function forgetControls(playback: Playback): void {
	if (playback.store.getState().inputs.length === 0) return;
	const action = { label: "Bring them back", run: playback.forgetInputs() };
	notify({ tone: "done", title: "Your controls are forgotten", action });
}
