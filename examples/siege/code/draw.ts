import type { Pen } from "muster/sim";
import type { SiegeState } from "./types.ts";

export function drawSiege({ gateHealth, marchers }: SiegeState, pen: Pen): void {
	pen.text({ x: 0, y: -2 }, `Gate: ${gateHealth}`, "text");
	pen.circle({ x: -1, y: 0 }, 1, { fill: "wall" });
	for (const { id, raider, at, health } of marchers) {
		const name = raider.name;
		pen.figure({ id, name, team: "orange", at, radius: 0.4, health: health / raider.health });
	}
}
