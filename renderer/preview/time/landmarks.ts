import type { Team } from "../../../sim/shared/pen.ts";
import type { Parting, TimedMilestone } from "../run/ahead/outlook.ts";
import type { Input } from "../run/inputs.ts";

/** Steering with no longer a break than this is one stroke. */
const STROKE_SECONDS = 1;
/** Moments are products of ticks, and carry dust. */
const DUST_SECONDS = 1e-6;

/** Anything that has a mark on the timeline. */
export interface Landmark {
	readonly kind: "minor" | "major" | "input" | "parting";
	readonly seconds: number;
	readonly label: string;
	readonly team?: Team | undefined;
}

interface Sources {
	readonly milestones: readonly TimedMilestone[];
	readonly parting: Parting | undefined;
	readonly inputs: readonly Input[];
	readonly recorded: readonly Input[];
}

/** In order of time. */
export function landmarksOf({ milestones, parting, inputs, recorded }: Sources): Landmark[] {
	const landmarks: Landmark[] = [
		...milestones.map(
			({ major, ...rest }): Landmark => ({ ...rest, kind: major ? "major" : "minor" }),
		),
		...inputLandmarks(inputs, "You"),
		...inputLandmarks(recorded, "The recording"),
	];
	if (parting) {
		const label = `The runs part. ${parting.sentence}`;
		landmarks.push({ kind: "parting", seconds: parting.seconds, label });
	}
	return landmarks.sort((a, b) => a.seconds - b.seconds);
}

function inputLandmarks(inputs: readonly Input[], who: string): Landmark[] {
	return inputs.flatMap(({ atSeconds: seconds, command, value }, index) => {
		const before = inputs[index - 1];
		if (command === undefined && before?.steerTo && seconds - before.atSeconds <= STROKE_SECONDS) {
			return [];
		}
		const did = value === undefined ? `gave “${command}”` : `set “${command}” to ${value}`;
		return { kind: "input", seconds, label: `${who} ${command === undefined ? "steered" : did}` };
	});
}

const RANKS = { parting: 0, major: 1, input: 2, minor: 3 } as const;

/** Those within reach of a moment: the ones that matter most first, then the nearest. */
export function landmarksNear(
	landmarks: readonly Landmark[],
	seconds: number,
	reachSeconds: number,
): Landmark[] {
	const gap = (landmark: Landmark) => Math.abs(landmark.seconds - seconds);
	return landmarks
		.filter((landmark) => gap(landmark) <= reachSeconds)
		.sort((a, b) => RANKS[a.kind] - RANKS[b.kind] || gap(a) - gap(b));
}

/** The next milestone after a moment, or the last before it. Where the runs part counts as a major one. */
export function milestoneBeside(
	landmarks: readonly Landmark[],
	seconds: number,
	direction: 1 | -1,
	isMajorOnly = false,
): Landmark | undefined {
	const isBeyond = ({ kind, seconds: at }: Landmark) =>
		kind !== "input" &&
		!(isMajorOnly && kind === "minor") &&
		(at - seconds) * direction > DUST_SECONDS;
	return direction > 0 ? landmarks.find(isBeyond) : landmarks.findLast(isBeyond);
}

/** How many fall in each column of so many seconds, by the column's number. */
export function countByColumn(
	landmarks: readonly Landmark[],
	columnSeconds: number,
): Map<number, number> {
	const counts = new Map<number, number>();
	for (const { seconds } of landmarks) {
		const column = Math.round(seconds / columnSeconds);
		counts.set(column, (counts.get(column) ?? 0) + 1);
	}
	return counts;
}
