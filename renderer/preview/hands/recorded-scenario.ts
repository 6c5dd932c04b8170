import type { JsonObject } from "../../../core/json/value.ts";
import { keyInWords } from "../../../core/schema/words.ts";
import type { Scenario } from "../../../sim/generated/content.ts";
import type { Input } from "../run/replay.ts";

/** A scenario that extends `played`, and gives the designer's controls again on the same seed. */
export function recordedScenario(
	id: string,
	played: Scenario,
	seed: number,
	given: readonly Input[],
): JsonObject {
	// Ticks times their length leave dust: 0.15000000000000002.
	const added = given.map(({ atSeconds, controls }) => ({
		atSeconds: Number(atSeconds.toPrecision(12)),
		...controls,
	}));
	const inputs = [...(played.recording?.inputs ?? []), ...added]
		.sort((a, b) => a.atSeconds - b.atSeconds)
		.map(({ steerTo, ...rest }) => ({ ...rest, ...(steerTo && { steerTo: { ...steerTo } }) }));
	return {
		$extends: played.id,
		...("name" in played && { name: keyInWords(id) }),
		recording: { seed, inputs },
	};
}
