import { toPointer } from "../../../core/json/pointer.ts";
import { refuse, succeed } from "../../../core/result.ts";
import type { Ink, LegendEntry, Pen, Style } from "../../../sim/shared/pen.ts";
import { chainOf, type Links } from "../../canvas/plan/chain.ts";
import { removalOf, whyFull } from "../../canvas/plan/edits.ts";
import { type Fence, type Piece, pointsOf, type Tool } from "../../canvas/plan/plan.ts";
import type { Source } from "../../canvas/plan/source.ts";

const ROUTE: Style = { stroke: "guide", strokePixels: 1.5, dashed: true };

export interface RouteFacts extends Pick<Piece, "label" | "layer" | "from"> {
	readonly list: Source;
	readonly ink: Ink;
	readonly fence: Fence;
	readonly links: Links;
}

/** A list of stops as a piece, the tool that adds a stop at its end, and the line through them. */
export function routeOf({ list, ink, links, ...facts }: RouteFacts) {
	const chain = chainOf(list, facts.label, "stop", links);
	// A script holds more than stops, and the rest is not this editor's to remove.
	const isAllStops = chain.pins.length === list.items.length && chain.pins.length > 0;
	const canGo = isAllStops && list.field?.required === false;
	const piece: Piece = {
		...facts,
		...chain,
		key: toPointer(list.path),
		path: list.path,
		shape: "line",
		removal: canGo ? succeed(removalOf(list, facts.label)) : refuse("Remove its stops one by one."),
	};
	const tool: Tool = {
		label: `Stop for ${facts.label}`,
		layer: facts.layer,
		shape: "spot",
		fence: facts.fence,
		refusal: whyFull(list),
		add: (at) => chain.insert(chain.pins.length, at),
	};
	const draw = (pen: Pen) => pen.line(pointsOf(piece), { ...ROUTE, stroke: ink });
	return { piece, tool, draw };
}

export function routeLayer(label: string): LegendEntry {
	return { label, mark: "line", style: ROUTE };
}
