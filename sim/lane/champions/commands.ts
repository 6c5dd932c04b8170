import type { Command, Controls } from "../../shared/controls.ts";
import type { Setup } from "../setup.ts";
import type { EffectKind } from "../state.ts";
import type { Order } from "./orders.ts";

export interface LaneCommand extends Command {
	readonly order: Order;
}

const CAST_LABELS: Readonly<Record<EffectKind, string>> = {
	taunt: "Taunt",
	fear: "Frighten",
	flee: "Put to flight",
	"movement-disable": "Root",
	"attack-disable": "Disarm",
};

/** What whoever steers a champion can ask of it. None if nobody is steered. */
export function commandsFor(setup: Setup): LaneCommand[] {
	const steered = setup.scenario.champions.find((champion) => champion.steered);
	if (steered === undefined) return [];
	const effects = new Set(setup.kind(steered.unit).unit.abilities?.map(({ effect }) => effect));
	return [
		{ id: "attack", label: "Attack", order: { kind: "attack" } },
		...[...effects].map(
			(effect): LaneCommand => ({
				id: effect,
				label: CAST_LABELS[effect],
				order: { kind: "cast", effect },
			}),
		),
		{ id: "stand", label: "Stand", order: { kind: "stand" } },
		{ id: "play", label: "Play by itself", order: { kind: "play" } },
	];
}

export function ordersIn(
	{ steerTo, command }: Controls,
	commands: readonly LaneCommand[],
): Order[] {
	const orders = commands.filter(({ id }) => id === command).map(({ order }) => order);
	const isPlace = steerTo !== undefined && Number.isFinite(steerTo.x + steerTo.y);
	return isPlace ? [{ kind: "move", to: steerTo }, ...orders] : orders;
}
