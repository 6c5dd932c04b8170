import { toTicks } from "../../sim/shared/ticks.ts";
import { child, children } from "../json/value.ts";
import type { Fault } from "../problem.ts";
import type { ValueRule } from "./rule.ts";

const MAX_TICKS = 36_000;
/** At worst every minion looks at every other on every tick: this bounds minions² × ticks. */
const MAX_LOOKS = 200_000_000;

export const laneScenarioSize: ValueRule = {
	schema: "muster:lane-scenario",
	check(scenario) {
		const fromWaves = child(scenario, "waves") === undefined ? 0 : child(scenario, "teamLimit");
		const minions = children(child(scenario, "minions")).length + 2 * Number(fromWaves);
		if (minions === 0) return [NOBODY];

		const tickSeconds = Number(child(scenario, "tickSeconds"));
		const ticks = toTicks(Number(child(scenario, "seconds")), tickSeconds);
		const mostTicks = Math.min(MAX_TICKS, Math.floor(MAX_LOOKS / (minions * minions)));
		if (ticks <= mostTicks) return [];
		const message = `With up to ${count(minions)} minions at once, a run may last ${count(mostTicks)} ticks, but this one lasts ${count(ticks)}. Shorten it, lengthen the tick, or allow fewer minions.`;
		return [{ code: "limit", message, path: ["seconds"] }];
	},
};

const NOBODY: Fault = {
	code: "rule",
	severity: "warning",
	message: "Nobody plays in this scenario. Choose its waves, or place a minion.",
	path: [],
};

function count(value: number): string {
	return value.toLocaleString("en-US");
}
