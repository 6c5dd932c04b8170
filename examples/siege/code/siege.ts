import { parseDice, rollDice, type Simulation, stream } from "muster/sim";
import { drawSiege } from "./draw.ts";
import type { Marcher, SiegeContent, SiegeScenario, SiegeState } from "./types.ts";

/** Raiders march on a gate. Each second its archer shoots the nearest, and those at the gate strike it. */
export default function createSiege(
	content: SiegeContent,
	scenario: SiegeScenario,
): Simulation<SiegeState> {
	const arrow = parseDice(scenario.arrowDamage);
	if (!arrow.ok) throw new Error(arrow.message);

	function lineUp(raiderId: string, place: number): Marcher {
		const raider = content.raiders.find(({ id }) => id === raiderId);
		if (!raider) throw new Error(`There is no raider called '${raiderId}'.`);
		const at = { x: scenario.roadMetres, y: place };
		return { id: `${raiderId}-${place + 1}`, raider, at, health: raider.health };
	}

	return {
		tickSeconds: 1,
		maxTicks: 600,
		bounds: {
			min: { x: -3, y: -3 },
			max: { x: scenario.roadMetres + 1, y: scenario.raiders.length },
		},
		legend: [{ label: "Raider", mark: "figure", style: { fill: "orange" } }],
		steerable: false,

		start: (seed) => ({
			tick: 0,
			gateHealth: scenario.gateHealth,
			marchers: scenario.raiders.map(lineUp),
			arrows: stream(seed, "archer", "damage"),
		}),

		step(state, _controls, trace) {
			// A tie goes to whoever is listed first.
			const [nearest] = state.marchers.toSorted((a, b) => a.at.x - b.at.x);
			if (nearest) {
				const damage = rollDice(arrow.value, state.arrows);
				nearest.health -= damage;
				const facts = { target: nearest.id, metres: nearest.at.x, damage };
				trace?.({ tick: state.tick, rule: "siege.shoot", subject: "archer", facts });
			}
			state.marchers = state.marchers.filter(({ health }) => health > 0);
			for (const marcher of state.marchers) advance(marcher, state);
			state.tick++;
		},

		isOver: ({ gateHealth, marchers }) => gateHealth === 0 || marchers.length === 0,
		metrics: ({ tick, gateHealth }) => ({
			gateHolds: gateHealth > 0 ? 1 : 0,
			gateHealth,
			seconds: tick,
		}),
		draw: drawSiege,
		explain: ({ facts }) =>
			`The archer hit ${facts.target}, ${facts.metres} m off, for ${facts.damage}`,
	};
}

function advance(marcher: Marcher, state: SiegeState): void {
	const { at, raider } = marcher;
	if (at.x > 0) marcher.at = { x: Math.max(0, at.x - raider.metresPerSecond), y: at.y };
	else state.gateHealth = Math.max(0, state.gateHealth - raider.damagePerSecond);
}
