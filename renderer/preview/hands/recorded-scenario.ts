import type { JsonObject } from "../../../core/json/value.ts";
import type { Scenario } from "../../../sim/generated/content.ts";
import type { Input } from "../run/inputs.ts";

/** A scenario that extends `played`, and gives the designer's controls again on the same seed. */
export function recordedScenario(
	name: string,
	played: Scenario,
	seed: number,
	given: readonly Input[],
): JsonObject {
	const inputs = [...(played.recording?.inputs ?? []), ...given]
		.sort((a, b) => a.atSeconds - b.atSeconds)
		.map(({ steerTo, ...rest }) => ({ ...rest, ...(steerTo && { steerTo: { ...steerTo } }) }));
	return {
		$extends: played.id,
		...("name" in played && { name }),
		recording: { seed, inputs },
	};
}
