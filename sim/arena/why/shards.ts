import type { Row, Section } from "../../shared/inspection.ts";
import { rounded, titleOf } from "../../shared/phrases.ts";
import { say, type Wording } from "../../shared/wording.ts";
import type { SeenShard } from "../api.ts";
import { canGetAt, gather } from "../modules/gather.ts";
import { moduleOf, statOf } from "../words/sources.ts";
import { type Hindsight, madeUnder } from "./hindsight.ts";
import { inVision } from "./in-vision.ts";
import { wasAsked } from "./strategy.ts";

export function shardsSection(hindsight: Hindsight): Section {
	function rowOf(shard: SeenShard, gap: number): Row {
		const [verdict, reason] = findingOn(shard, hindsight);
		const detail = reason ? say`${rounded(gap)} m: ${reason}` : `${rounded(gap)} m`;
		return { label: titleOf(shard.id), detail, verdict };
	}
	return inVision("Shards", hindsight.outlook?.shards ?? [], rowOf, hindsight);
}

function findingOn(shard: SeenShard, hindsight: Hindsight): [Row["verdict"]?, Wording?] {
	const { profile, actions, plan } = hindsight;
	const range = statOf(profile, "collectRange");
	if (actions.some((action) => action.kind === "collect" && action.shard === shard.id)) {
		return ["won", say`to be collected, at a range of ${range}`];
	}
	const choices = madeUnder(hindsight, "arena.collect.approach", "arena.collect.gather");
	if (choices.some(({ facts }) => facts.shard === shard.id)) {
		return ["won", say`the nearest, so it heads to within ${range}`];
	}
	if (!plan) return [];
	if (!wasAsked("collect", hindsight)) return ["untried", "the collect flow was not asked"];
	if (profile.brain.collect !== gather) {
		return ["passed", say`passed over by its collect flow ${moduleOf(profile, "collect")}`];
	}
	if (!canGetAt(shard, profile.walls, profile.stats.collectRange)) {
		return ["refused", say`a wall keeps it from coming within ${range}`];
	}
	if (choices.length > 0) return ["passed", "another is nearer"];
	// With a shard to be had, nothing else makes `gather` choose none.
	const cooldown = statOf(profile, "collectCooldownSeconds");
	return ["refused", say`collecting is on its ${cooldown} cooldown`];
}
