import { type OwnSimulation, parseDice, rollDice, stream } from "muster/sim";
import { targetOf } from "./archer.ts";
import { AIM, drawSiege, halfWidthOf } from "./draw.ts";
import type { Marcher, SiegeContent, SiegeScenario, SiegeState } from "./types.ts";
import { explainShot, inspect } from "./why.ts";

/** Raiders march on a gate. Each second its archer shoots the nearest, and those at the gate strike it. */
export default function createSiege(
	content: SiegeContent,
	scenario: SiegeScenario,
): OwnSimulation<SiegeState> {
	const arrow = parseDice(scenario.arrowDamage);
	if (!arrow.ok) throw new Error(arrow.message);
	const side = halfWidthOf(scenario);

	function lineUp(raiderId: string, place: number): Marcher {
		const raider = content.raiders.find(({ id }) => id === raiderId);
		if (!raider) throw new Error(`There is no raider called '${raiderId}'.`);
		const [id, name] = [`${raiderId}-${place + 1}`, `${raider.name} ${place + 1}`];
		const at = { x: scenario.roadMetres, y: 2 * place + 1 - side };
		return { id, name, raider, at, health: raider.health };
	}

	return {
		tickSeconds: 1,
		maxTicks: 600,
		bounds: { min: { x: -4, y: -side - 2 }, max: { x: scenario.roadMetres + 2, y: side + 1 } },
		legend: [{ label: "Raider", mark: "figure", style: { fill: "orange" } }],
		overlays: [AIM],
		rules: { "siege.shoot": "Shoots an arrow" },

		start: (seed) => ({
			tick: 0,
			gateHealth: scenario.gateHealth,
			marchers: scenario.raiders.map(lineUp),
			arrows: stream(seed, "archer", "damage"),
		}),

		step(state, controls, trace) {
			const told = state.marchers.find(({ id }) => controls?.command === `shoot:${id}`);
			if (told) state.marked = told.id;
			const target = targetOf(state);
			if (target) {
				const damage = rollDice(arrow.value, state.arrows);
				target.health -= damage;
				// The preview lists decisions apart only where their text facts differ.
				const facts = { shot: `Arrow ${state.tick + 1}`, target: target.name, damage };
				trace?.({ tick: state.tick, rule: "siege.shoot", subject: "archer", facts });
			}
			state.fallen = target && target.health <= 0 ? target.name : undefined;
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
		draw: (state, pen, focus) => drawSiege(scenario, state, pen, focus),
		explain: (decision) => explainShot(scenario, decision),
		inspect,
		milestones: ({ fallen, gateHealth }) => [
			...(fallen ? [{ label: `${fallen} fell`, team: "orange" as const }] : []),
			...(gateHealth === 0 ? [{ label: "The gate broke", major: true }] : []),
		],
		commands: ({ marchers, marked }) =>
			marchers.map(({ id, name }) => ({
				id: `shoot:${id}`,
				label: name,
				group: "Shoot first",
				active: id === marked,
			})),
	};
}

function advance(marcher: Marcher, state: SiegeState): void {
	const { at, raider } = marcher;
	if (at.x > 0) marcher.at = { x: Math.max(0, at.x - raider.metresPerSecond), y: at.y };
	else state.gateHealth = Math.max(0, state.gateHealth - raider.damagePerSecond);
}
