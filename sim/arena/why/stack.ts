import { rowsIn } from "../../shared/facts.ts";
import type { Row, Section } from "../../shared/inspection.ts";
import { nameOf } from "../../shared/phrases.ts";
import { say } from "../../shared/wording.ts";
import { whyRefused } from "../words/reasons.ts";
import { fromKind, statOf } from "../words/sources.ts";
import { type Hindsight, madeUnder } from "./hindsight.ts";

export function stackSection(hindsight: Hindsight): Section {
	const { profile } = hindsight;
	return {
		title: [fromKind(profile, "Attack stack", "attacks")],
		ranked: true,
		rows: profile.stats.attacks.map(({ id }, index) => ({
			label: [fromKind(profile, id, "attacks", index)],
			...findingOn(id, index, hindsight),
		})),
	};
}

function findingOn(id: string, index: number, hindsight: Hindsight): Omit<Row, "label"> {
	const { profile, actions, plan, plannedTick } = hindsight;
	const blow = say`${statOf(profile, "damage", index)} damage within ${statOf(profile, "attackRange", index)}`;
	const turn = actions.findIndex((action) => action.kind === "attack" && action.attack === id);
	const action = actions[turn];
	if (action?.kind === "attack") {
		const detail = say`action ${turn + 1}, on ${nameOf(action.target)}: ${blow}`;
		return { detail, verdict: "won", figure: action.target };
	}

	// Why a later attack was preferred says more than why the agent walked.
	const strikes = madeUnder(hindsight, "arena.attack.strike");
	for (const { facts } of [...strikes, ...madeUnder(hindsight, "arena.attack.approach")]) {
		const refusal = rowsIn(facts.refused).find(({ attack }) => attack === id);
		if (!refusal) continue;
		const when = Number(facts.forTick) - plannedTick + 1;
		return {
			detail: say`at action ${when} it ${whyRefused(refusal, facts, index, hindsight)}`,
			verdict: "refused",
		};
	}
	const detail = strikes.length > 0 ? say`${blow}, but one above it came first` : blow;
	return { detail, verdict: plan && "untried" };
}
