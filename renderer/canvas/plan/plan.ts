// A record seen from above, as things to select, move, add and remove. Places are in world units, with y down.
import type { Operation } from "../../../core/json/operation.ts";
import type { Path } from "../../../core/json/pointer.ts";
import type { ReferenceTarget } from "../../../core/project/project.ts";
import type { Result } from "../../../core/result.ts";
import type { Bounds, LegendEntry, Pen } from "../../../sim/shared/pen.ts";
import type { Option } from "../../controls/select.tsx";
import type { Point } from "../geometry.ts";
import type { Limits } from "../snap.ts";
import type { Token } from "../token-shape.tsx";

export interface Plan {
	/** From back to front. */
	readonly pieces: readonly Piece[];
	/** A layer is known by its label. */
	readonly layers: readonly LegendEntry[];
	readonly tools: readonly Tool[];
	/** All that is worth looking at. */
	readonly bounds: Bounds;
	readonly unit: string | undefined;
	/** What a designer should know while nothing is selected, such as why it is empty. */
	readonly note?: string | undefined;
	/** What lies beneath the handles. */
	draw(pen: Pen, isShown: (layer: string) => boolean): void;
}

/** What is selected as one: a wall, a lane, a turret, a player. */
export interface Piece {
	readonly key: string;
	readonly path: Path;
	readonly label: string;
	readonly layer: string;
	/** How its pins are joined. A spot's are not. */
	readonly shape: "area" | "line" | "spot";
	readonly pins: readonly Pin[];
	/** What one of an area's or a line's pins is called: "corner". */
	readonly pinNoun?: string;
	/** Where a line starts, if not at its first pin. */
	readonly from?: Point | undefined;
	/** A line's real width. */
	readonly width?: number | undefined;
	readonly fence: Fence;
	readonly choices?: readonly PieceChoice[];
	/** Absent for what can never go, such as a player of a team. */
	readonly removal?: Result<Edit> | undefined;
	/** Takes away its place, for the simulation to choose one. */
	readonly release?: Edit | undefined;
	duplicate?(offset: Point): Result<Edit>;
	/** Adds a pin before the one now at `index`, or after the last. */
	insert?(index: number, at: Point): Result<Edit>;
}

/** A point to drag. */
export interface Pin {
	readonly key: string;
	readonly path: Path;
	readonly label: string;
	readonly at: Point;
	/** Where it is, if the record says so in other terms than x and y. */
	readonly placeInWords?: string;
	/** Without one it is a plain knob. */
	readonly token?: Token | undefined;
	/** Why it stands here, when the record doesn't say: "The seed puts it here". */
	readonly loose?: string | undefined;
	/** Without one, removing it removes its piece. */
	readonly removal?: Result<Edit>;
	moveTo(at: Point): Operation[];
}

/** Where a pin may go. */
export interface Fence {
	readonly x: Limits;
	readonly y: Limits;
}

/** A field of a piece that the toolbar offers: a region's kind, a turret's team. */
export interface PieceChoice {
	readonly path: Path;
	readonly label: string;
	readonly value: string | undefined;
	/** Listed, or else any record that a reference may name. */
	readonly options: readonly Option<string>[] | ReferenceTarget;
}

export interface Tool {
	/** What it adds: "Wall". */
	readonly label: string;
	readonly layer: string;
	readonly shape: Piece["shape"];
	readonly fence: Fence;
	/** It is offered only while the selection is in here. */
	readonly within?: Path;
	/** Why there can't be another. */
	readonly refusal?: string | undefined;
	add(first: Point, ...others: Point[]): Result<Edit>;
}

export interface Edit {
	/** Names the undo step. */
	readonly label: string;
	readonly operations: readonly Operation[];
	/** What is selected afterwards. */
	readonly select: Path | undefined;
}

export function pointsOf({ pins, from }: Piece): Point[] {
	return [...(from ? [from] : []), ...pins.map(({ at }) => at)];
}
