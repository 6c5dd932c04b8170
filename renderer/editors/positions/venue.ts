import type { JsonObject } from "../../../core/json/value.ts";
import type { Bounds, LegendEntry } from "../../../sim/shared/pen.ts";
import type { Point } from "../../canvas/geometry.ts";
import type { Fence, Plan } from "../../canvas/plan/plan.ts";
import type { Source } from "../../canvas/plan/source.ts";
import type { Option } from "../../controls/select.tsx";

/** What a simulation knows of a scenario's positions, and its schema can't say. */
export interface Venue {
	readonly ground?: Ground | undefined;
	/** Where things may stand, if that is narrower than the schema. */
	readonly fence?: Fence | undefined;
	readonly note?: string | undefined;
	radiusOf?(item: Source): number | undefined;
	/** How many stand at an item's place. */
	countOf?(item: Source): number | undefined;
	/** Where the seed puts an item that has no place. */
	scattered?(item: Source): readonly Point[] | undefined;
	/** The records that suit a reference in one of `list`'s items. */
	optionsFor?(list: Source): readonly Option<string>[] | undefined;
	/** A new or copied item, made fit to join `list`. */
	admit?(item: JsonObject, list: Source): JsonObject;
	/** What a stop needs beside its place, to go at `index` in its owner's route. */
	stopFacts?(owner: Source, index: number): JsonObject;
	captionOf?(stop: Source): string | undefined;
}

export interface Ground {
	readonly bounds: Bounds;
	readonly layers: readonly LegendEntry[];
	readonly unit?: string;
	readonly draw: Plan["draw"];
}
