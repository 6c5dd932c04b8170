import { expect, test } from "vitest";
import { simulationOf } from "./sample.ts";

const IN_WORLD_AXES = new Set(["x", "y", "velocityX", "velocityY", "forceX", "forceY"]);

/** The same moment with the pitch turned half round and the shirts exchanged, luck included. */
function turned(value, key = "") {
	if (typeof value === "number") return IN_WORLD_AXES.has(key) ? 0 - value : value;
	if (typeof value === "string") {
		return value.replace(/^(blue|orange)/, (team) => (team === "blue" ? "orange" : "blue"));
	}
	if (Array.isArray(value)) {
		const items = value.map((item) => turned(item));
		return key === "sides" ? items.reverse() : items;
	}
	return value && Object.fromEntries(Object.entries(value).map(([k, v]) => [k, turned(v, k)]));
}

/** Pushes are summed blue first, so the last bits may differ. */
function differences(a, b, path = "") {
	if (a && b && typeof a === "object") {
		return Object.keys(a).flatMap((key) => differences(a[key], b[key], `${path}/${key}`));
	}
	return a === b || Math.abs(a - b) < 1e-6 ? [] : [`${path}: ${a} and ${b}`];
}

test("no rule knows blue from orange: every tick of a match plays the same turned half round", () => {
	const simulation = simulationOf("equal-teams");
	const state = simulation.start(1);
	while (!simulation.isOver(state)) {
		const twin = turned(state);
		simulation.step(state);
		simulation.step(twin);
		expect(differences(turned(twin), state), `tick ${state.tick}`).toEqual([]);
	}
});
