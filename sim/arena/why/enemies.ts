import { listIn, rowsIn } from "../../shared/facts.ts";
import type { Row, Section } from "../../shared/inspection.ts";
import { rounded, titleOf } from "../../shared/phrases.ts";
import { reachTo } from "../../shared/ranges.ts";
import type { Facts } from "../../shared/trace.ts";
import { say, type Wording } from "../../shared/wording.ts";
import type { SeenAgent } from "../api.ts";
import { nearest } from "../modules/measure.ts";
import { profileOf } from "../setup.ts";
import { beside } from "../words/amounts.ts";
import { moduleOf, statOf } from "../words/sources.ts";
import { type Hindsight, madeUnder } from "./hindsight.ts";
import { inVision } from "./in-vision.ts";

interface Finding {
	readonly verdict: Row["verdict"];
	readonly reason?: Wording;
}

export function enemiesSection(hindsight: Hindsight): Section {
	function rowOf({ id, health }: SeenAgent, gap: number): Row {
		const { verdict, reason } = asTarget(id, hindsight) ?? asThreat(id, hindsight);
		const figures = `${rounded(gap)} m, health ${rounded(health)}`;
		const detail = reason ? say`${figures}: ${reason}` : figures;
		return { label: titleOf(id), detail, verdict, figure: id };
	}
	const section = inVision("Enemies", hindsight.outlook?.enemies ?? [], rowOf, hindsight);
	return section.rows.length > 0 ? section : { ...section, rows: nearestUnseen(hindsight) };
}

/** Undefined if no flow asked for a target. */
function asTarget(id: string, hindsight: Hindsight): Finding | undefined {
	const { plan, profile } = hindsight;
	if (plan?.target === undefined) return undefined;
	const module = moduleOf(profile, "target");
	if (plan.target === id)
		return { verdict: "won", reason: say`chosen by its target module ${module}` };

	const [choice] = madeUnder(hindsight, "arena.attack.target", "arena.skill.bloodthirsty");
	const candidates = rowsIn(choice?.facts.candidates);
	const [own, chosen] = [id, plan.target].map((each) => candidates.find((it) => it.id === each));
	const byHealth = choice?.rule === "arena.skill.bloodthirsty";
	const reason =
		own && chosen
			? whyBehind(own, chosen, byHealth)
			: say`passed over by its target module ${module}`;
	return { verdict: "passed", reason };
}

function whyBehind(own: Facts, chosen: Facts, byHealth: boolean): string {
	if (byHealth && own.health !== chosen.health) return "has more health than the target";
	const gap =
		own.distance === chosen.distance
			? "as near as the target, but later by id"
			: "further than the target";
	return byHealth ? `as weak, and ${gap}` : gap;
}

function asThreat(id: string, hindsight: Hindsight): Finding {
	const fromOne = madeUnder(hindsight, "arena.survive.escape-nearest");
	if (fromOne.some(({ facts }) => facts.enemy === id)) {
		return { verdict: "won", reason: "the nearest, so it flees this one" };
	}
	if (fromOne.length > 0)
		return { verdict: "refused", reason: "ignored, as it is not the nearest" };
	const fromAll = madeUnder(hindsight, "arena.survive.escape");
	if (fromAll.some(({ facts }) => listIn(facts.enemies).includes(id))) {
		return { verdict: "won", reason: "its direction counts in the escape" };
	}
	return hindsight.plan
		? { verdict: "untried", reason: "no flow asked for a target" }
		: { verdict: undefined };
}

/** So that a designer can tell how much more vision it would have taken. */
function nearestUnseen({ state, setup, profile, outlook }: Hindsight): Row[] {
	const hostile = state.survey.agents.filter(
		(each) => profileOf(each, setup).side !== profile.side,
	);
	const enemy = outlook && nearest(outlook.self, hostile);
	if (!enemy) return [];
	const gap = beside(reachTo(outlook.self.at, enemy.at, enemy.radius), profile.stats.visionRange);
	const detail = say`the nearest, but ${gap} m away, beyond ${statOf(profile, "visionRange")}`;
	return [{ label: titleOf(enemy.id), detail, verdict: "refused", figure: enemy.id }];
}
