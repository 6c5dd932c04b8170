import type { AdventureCue } from "../../generated/content.ts";
import { MINUTE } from "../clock.ts";
import { ensureLoggedIn, logIn, logOut, send } from "./client.ts";
import type { Turn } from "./season.ts";
import { lifeOf } from "./timeline.ts";

/** Carries out one of a scenario's events. */
export function followCue(turn: Turn, cue: AdventureCue): void {
	const lastTripOf = (minion: string) => lifeOf(turn, minion)?.lastTrip ?? 0;
	switch (cue.kind) {
		case "log-in":
			logIn(turn, cue.character);
			break;
		case "log-out":
			logOut(turn);
			break;
		case "embark":
			ensureLoggedIn(turn);
			send(turn, { kind: "embark", minion: cue.minion, adventure: cue.adventure });
			break;
		case "hurry":
			ensureLoggedIn(turn);
			send(turn, { kind: "hurry", trip: lastTripOf(cue.minion), funds: cue.funds });
			break;
		case "claim":
			ensureLoggedIn(turn);
			send(turn, { kind: "claim", trip: lastTripOf(cue.minion) });
			break;
		case "recruit":
			send(turn, { kind: "recruit", minion: cue.minion });
			break;
		case "shift-clock":
			turn.state.clockShiftSeconds += cue.minutes * MINUTE;
	}
}
