import type { Milestone } from "../../shared/simulation.ts";
import { secondsOf, type Turn } from "./season.ts";
import type { Life, Timeline } from "./state.ts";
import { nameIn } from "./wording.ts";

/** The level-ups and finds of the step just made. */
export function milestonesOf(turn: Turn): Milestone[] {
	const { season, state } = turn;
	const began = secondsOf(turn) - season.scenario.tickSeconds;
	const isNew = (happening?: { atSeconds: number }) => happening?.atSeconds === began;
	const milestones: Milestone[] = [];
	for (const life of state.timeline.lives) {
		// The first level is the one that it came with.
		if (life.levels.length > 1 && isNew(life.levels.at(-1))) milestones.push(levelUp(turn, life));
	}
	for (const find of notableFinds(turn)) {
		if (isNew(find)) milestones.push({ label: findText(turn, find), team: "orange" });
	}
	return milestones;
}

/** The very first had nothing to beat. */
export function notableFinds({ state }: Turn): Timeline["finds"] {
	return state.timeline.finds.slice(1);
}

export function findText({ season }: Turn, { minion, item }: Timeline["finds"][number]): string {
	const { minionTemplates, items } = season.content;
	return `${nameIn(minionTemplates, minion)} found ${nameIn(items, item)}, the dearest item yet`;
}

function levelUp({ season }: Turn, { template, levels }: Life): Milestone {
	const level = levels.at(-1)?.level;
	const label = `${nameIn(season.content.minionTemplates, template)} reached level ${level}`;
	return level === season.roster.get(template)?.template.levelCap
		? { label: `${label}, its cap`, team: "blue", major: true }
		: { label, team: "blue" };
}
