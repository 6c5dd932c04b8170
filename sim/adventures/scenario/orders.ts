// What a designer can ask of a run. An id names minions and adventures, never a trip's number,
// so that it means the same when it is replayed under an edit.
import type { AdventureEvent } from "../events.ts";
import { chooseTrip } from "./choose.ts";
import { logIn, logOut, send } from "./client.ts";
import { momentIn, type Turn } from "./season.ts";
import { lifeOf } from "./timeline.ts";

export type Order =
	| { readonly verb: "embark"; readonly minion: string; readonly adventure: string }
	| { readonly verb: "hurry" | "claim"; readonly minion: string }
	/** The likeliest of its kind. */
	| { readonly verb: "embark" | "hurry" | "claim" };

const VERBS = ["embark", "hurry", "claim"] as const;

export function idOf(order: Order): string {
	const minion = "minion" in order ? [order.minion] : [];
	return [order.verb, ...minion, ...("adventure" in order ? [order.adventure] : [])].join(":");
}

export function obey(turn: Turn, id: string): void {
	if (!turn.state.session) {
		if (id === "log-in") logIn(turn);
		return;
	}
	if (id === "log-out") logOut(turn);
	const order = orderCalled(turn, id);
	if (!order) return;
	for (const event of eventsFor(turn, order)) send(turn, event, { isChosen: !("minion" in order) });
}

/** Where an order can do nothing it has the likeliest event anyway, so that the refusal says why. */
export function eventsFor(turn: Turn, order: Order): AdventureEvent[] {
	if ("adventure" in order) {
		return [{ kind: "embark", minion: order.minion, adventure: order.adventure }];
	}
	if (order.verb === "embark") return [{ kind: "embark", ...(chooseTrip(turn) ?? anyTrip(turn)) }];

	const { record, now } = momentIn(turn);
	const named = "minion" in order ? order.minion : undefined;
	const latest = named === undefined ? record.tripsStarted : (lifeOf(turn, named)?.lastTrip ?? 0);
	const trips = record.trips
		.filter(({ minion }) => named === undefined || minion === named)
		.sort((a, b) => a.endSeconds - b.endSeconds);
	if (order.verb === "hurry") {
		// The designer's purse has no bottom, and the player's allowance is left alone.
		const last = trips.at(-1);
		return [{ kind: "hurry", trip: last?.number ?? latest, funds: last?.hurryCost ?? 0 }];
	}
	const over = trips.filter(({ endSeconds }) => endSeconds <= now).map(({ number }) => number);
	const numbers = over.length > 0 ? over : [trips[0]?.number ?? latest];
	return numbers.map((trip) => ({ kind: "claim", trip }));
}

function anyTrip({ state }: Turn) {
	const { minions, offers, trips } = state.record;
	const atHome = minions.find(({ template }) => trips.every(({ minion }) => minion !== template));
	return { minion: (atHome ?? minions[0])?.template ?? "", adventure: offers[0] ?? "" };
}

/** Ids may hold colons themselves, so it is matched and not split. */
function orderCalled({ season }: Turn, id: string): Order | undefined {
	const adventures = [...season.book.adventures.keys()];
	const orders: Order[] = [
		...VERBS.map((verb) => ({ verb })),
		...[...season.roster.keys()].flatMap((minion): Order[] => [
			{ verb: "hurry", minion },
			{ verb: "claim", minion },
			...adventures.map((adventure): Order => ({ verb: "embark", minion, adventure })),
		]),
	];
	return orders.find((order) => idOf(order) === id);
}
