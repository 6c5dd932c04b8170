// What the preview's Why page says. Each number that is cited is a link to its field.
import { cite, type Decision, type Inspection, say, type Wording } from "muster/sim";
import { targetOf } from "./archer.ts";
import type { Marcher, SiegeScenario, SiegeState } from "./types.ts";

export function explainShot({ id, arrowDamage }: SiegeScenario, { facts }: Decision): Wording {
	const dice = cite(arrowDamage, "scenarios", id, "arrowDamage");
	const hit = `${facts.shot} hit ${facts.target} for ${facts.damage}`;
	return say`${hit}, rolling ${dice}`;
}

export function inspect(state: SiegeState, figure: string): Inspection | undefined {
	if (figure === "archer") return inspectArcher(state);
	const marcher = state.marchers.find(({ id }) => id === figure);
	return marcher && inspectMarcher(marcher);
}

function inspectArcher(state: SiegeState): Inspection {
	const target = targetOf(state);
	const reason = target?.id === state.marked ? "as told" : "the nearest";
	const rows = state.marchers.map((marcher) => ({
		label: marcher.name,
		detail: `${marcher.at.x} m off`,
		verdict: marcher === target ? ("won" as const) : ("passed" as const),
		figure: marcher.id,
	}));
	return {
		name: "Archer",
		summary: target ? `Aims at ${target.name}, ${reason}.` : "Has nobody left to shoot.",
		sections: [{ title: "Targets", rows }],
	};
}

function inspectMarcher({ name, raider, at, health }: Marcher): Inspection {
	const own = (field: "health" | "metresPerSecond" | "damagePerSecond") =>
		cite(raider[field], "raiders", raider.id, field);
	const doing =
		at.x > 0
			? say`Marches at ${own("metresPerSecond")} m a second`
			: say`Strikes the gate for ${own("damagePerSecond")} a second`;
	return { name, summary: say`${doing}, with ${health} of ${own("health")} health.`, sections: [] };
}
