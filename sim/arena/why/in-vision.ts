import type { Row, Section } from "../../shared/inspection.ts";
import { reachTo } from "../../shared/ranges.ts";
import { distance, ZERO } from "../../shared/vector.ts";
import { say } from "../../shared/wording.ts";
import type { SeenShard } from "../api.ts";
import { statOf } from "../words/sources.ts";
import type { Hindsight } from "./hindsight.ts";

const MOST_ROWS = 8;

/**
 * Nearest first, as things stood when the batch was planned; the one chosen is listed however far
 * down. `gap` is to a thing's edge, as ranges are.
 */
export function inVision<Seen extends SeenShard>(
	plural: string,
	things: readonly Seen[],
	rowOf: (thing: Seen, gap: number) => Row,
	{ profile, outlook }: Hindsight,
): Section {
	const from = outlook?.self.at ?? ZERO;
	const all = things
		.toSorted((a, b) => distance(from, a.at) - distance(from, b.at))
		.map((thing) => rowOf(thing, Math.max(0, reachTo(from, thing.at, thing.radius))));
	const firstWinner = all.findIndex(({ verdict }) => verdict === "won");
	const rows = all.filter((_, n) => n < MOST_ROWS || n === firstWinner);
	const more = all.length > rows.length ? [{ label: `and ${all.length - rows.length} more` }] : [];
	return {
		title: say`${plural} within its vision of ${statOf(profile, "visionRange")}`,
		rows: [...rows, ...more],
	};
}
