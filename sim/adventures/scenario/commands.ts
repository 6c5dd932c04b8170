// Where a command can do nothing it sends the likeliest event anyway, so that the refusal says why.
import type { Command } from "../../shared/controls.ts";
import { viewAdventures } from "../view.ts";
import { chooseTrip, type Taste } from "./choose.ts";
import { ensureLoggedIn, logIn, logOut, send } from "./client.ts";
import { clockOf, type Turn } from "./season.ts";

interface AdventureCommand extends Command {
	obey(turn: Turn): void;
}

/** For a scenario with no player, as a player kind's defaults are. */
const PLAIN_TASTE: Taste = { picks: "longest", sends: "best-match" };

export const COMMANDS: readonly AdventureCommand[] = [
	{ id: "log-in", label: "Log in", obey: (turn) => logIn(turn) },
	{ id: "embark", label: "Embark", obey: embarkOne },
	{ id: "hurry", label: "Hurry", obey: hurryLongest },
	{ id: "claim", label: "Claim", obey: claimAll },
	{ id: "log-out", label: "Log out", obey: logOut },
];

function embarkOne(turn: Turn): void {
	const { minions, offers, trips } = look(turn);
	const atHome = minions.find(({ template }) => trips.every(({ minion }) => minion !== template));
	const { minion, adventure } = chooseTrip(turn, turn.season.player ?? PLAIN_TASTE) ?? {
		minion: (atHome ?? minions[0])?.template ?? "",
		adventure: offers[0] ?? "",
	};
	send(turn, { kind: "embark", minion, adventure });
}

/** The designer's purse has no bottom, and the player's allowance is left alone. */
function hurryLongest(turn: Turn): void {
	const [trip] = look(turn).trips.toSorted((a, b) => b.endSeconds - a.endSeconds);
	const number = trip?.number ?? turn.state.record.tripsStarted;
	send(turn, { kind: "hurry", trip: number, funds: trip?.hurryCost ?? 0 });
}

function claimAll(turn: Turn): void {
	const trips = look(turn).trips.toSorted((a, b) => a.endSeconds - b.endSeconds);
	const over = trips.filter(({ isOver }) => isOver).map(({ number }) => number);
	const numbers = over.length > 0 ? over : [trips[0]?.number ?? turn.state.record.tripsStarted];
	for (const trip of numbers) send(turn, { kind: "claim", trip });
}

function look(turn: Turn) {
	ensureLoggedIn(turn);
	return viewAdventures(turn.season.book, turn.state.record, clockOf(turn));
}
