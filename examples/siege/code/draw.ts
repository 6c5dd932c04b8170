import { type Focus, isShown, type Overlay, type Pen } from "muster/sim";
import { targetOf } from "./archer.ts";
import type { SiegeScenario, SiegeState } from "./types.ts";

const ARCHER = { x: -2.5, y: 0 };

export const AIM: Overlay = {
	id: "aim",
	label: "Next shot",
	mark: "arrow",
	style: { stroke: "blue", arrow: true },
	shown: true,
};

export function drawSiege(scenario: SiegeScenario, state: SiegeState, pen: Pen, focus?: Focus) {
	const side = halfWidthOf(scenario);
	const across = (x: number) => [-side, side].map((y) => ({ x, y }));
	const road = [...across(0), ...across(scenario.roadMetres + 1).reverse()];
	pen.polygon(road, { fill: "path" });
	pen.line(across(-1), {
		stroke: "wall",
		strokeWidth: 0.6,
		opacity: state.gateHealth > 0 ? 1 : 0.2,
	});
	pen.text({ x: -1, y: -side - 1 }, `Gate ${state.gateHealth}`, "text");

	const target = targetOf(state);
	if (target && isShown(AIM, focus)) pen.line([ARCHER, target.at], AIM.style);
	pen.figure({ id: "archer", name: "Archer", team: "blue", at: ARCHER, radius: 0.6 });
	for (const { id, name, raider, at, health } of state.marchers) {
		pen.figure({ id, name, team: "orange", at, radius: 0.6, health: health / raider.health });
	}
}

/** The road has two metres for each raider. */
export function halfWidthOf({ raiders }: SiegeScenario): number {
	return raiders.length;
}
