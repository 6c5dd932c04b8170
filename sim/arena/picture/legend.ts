import type { LegendEntry, Overlay, Style } from "../../shared/pen.ts";
import type { Setup } from "../setup.ts";

export const SHARD: Style = { fill: "highlight" };
export const VISION: Style = { stroke: "guide", opacity: 0.25 };
export const MOVES: Style = { stroke: "guide", strokePixels: 2, opacity: 0.6 };
export const ATTACK: Style = { stroke: "guide", strokePixels: 1.5, dashed: true };
export const ESCAPE: Style = { stroke: "text", strokePixels: 1.5, arrow: true };
export const THREAT: Style = { stroke: "text", opacity: 0.55 };

/** Up to this many agents can each show all their detail without a muddle. */
const FEW = 6;

const FIGURES: readonly LegendEntry[] = [
	{ label: "Blue", mark: "figure", style: { fill: "blue" } },
	{ label: "Orange", mark: "figure", style: { fill: "orange" } },
	{ label: "Surviving", mark: "ring", style: { stroke: "highlight", strokePixels: 2 } },
	{ label: "Knocked out", mark: "dot", style: { fill: "guide", opacity: 0.4 } },
];

export function legendOf({ hasShards }: Setup): readonly LegendEntry[] {
	if (!hasShards) return FIGURES;
	return [...FIGURES, { label: "Shard", mark: "dot", style: SHARD }];
}

export type OverlayId = "vision" | "moves" | "attacks" | "escape" | "threats" | "batches";

export function overlaysOf({ profiles: { size } }: Setup): Readonly<Record<OverlayId, Overlay>> {
	const isFew = size <= FEW;
	return {
		vision: {
			id: "vision",
			label: "Vision",
			mark: "ring",
			style: { stroke: "guide" },
			shown: isFew,
		},
		moves: { id: "moves", label: "Moves", mark: "line", style: MOVES, shown: true },
		attacks: { id: "attacks", label: "Attacks", mark: "line", style: ATTACK, shown: true },
		escape: { id: "escape", label: "Escape", mark: "arrow", style: ESCAPE, shown: true },
		threats: { id: "threats", label: "Fled from", mark: "line", style: THREAT, shown: isFew },
		batches: {
			id: "batches",
			label: "Everyone's batch",
			mark: "dot",
			style: { fill: "text" },
			shown: false,
		},
	};
}
