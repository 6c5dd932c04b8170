import { nameOf } from "../../shared/phrases.ts";
import type { ArenaAction } from "../state.ts";

/** Moves all read alike, wherever they lead. */
export function actionInWords(action: ArenaAction): string {
	switch (action.kind) {
		case "move":
			return "Move";
		case "attack":
			return `Attack ${nameOf(action.target)} with ${action.attack}`;
		case "collect":
			return `Collect ${nameOf(action.shard)}`;
		case "stay":
			return "Stay";
	}
}
