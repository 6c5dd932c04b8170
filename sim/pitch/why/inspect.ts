import type { Inspection, Section } from "../../shared/inspection.ts";
import { titleOf } from "../../shared/phrases.ts";
import type { Decision } from "../../shared/trace.ts";
import { cite, say, type Wording } from "../../shared/wording.ts";
import { ticksUntilLook } from "../carrier.ts";
import type { Match } from "../match.ts";
import { choiceOf, isChoice, rehearse } from "../rehearsal.ts";
import { type PitchState, sideOf } from "../state.ts";
import { deedOf } from "./explain.ts";
import { forceSection } from "./forces.ts";
import { jobSection, jobSummary, raceSections } from "./jobs.ts";
import { optionRows } from "./options.ts";
import { settingsOf } from "./settings.ts";
import { shapeSection } from "./shape.ts";
import { decisionOf, type View } from "./view.ts";
import { seconds } from "./words.ts";

const JOB_RULES = /^pitch\.(hold-position|press|intercept|corner|keeper|carrier\.(pass|shoot))/;

export function inspectPlayer(
	match: Match,
	state: PitchState,
	id: string,
	recent: readonly Decision[],
): Inspection | undefined {
	const rehearsal = rehearse(match, state);
	const [player, intent] = [...rehearsal.intents].find(([each]) => each.id === id) ?? [];
	if (!player || !intent) return undefined;
	const side = sideOf(rehearsal.play.state, player.team);
	const view: View = { ...rehearsal, match, player, side, intent, settings: settingsOf(match, id) };
	const { footballer } = match.profile(id);
	const reported = decisionOf(view, player, JOB_RULES);
	const choice = choiceOf(view, player);
	return {
		name: say`${titleOf(id)} (${cite(footballer.name, "footballers", footballer.id)})`,
		summary: reported ? deedOf(match, reported) : jobSummary(view),
		sections: [
			jobSection(view),
			...(choice ? [{ title: whenItChooses(view), rows: optionRows(choice, view.settings) }] : []),
			...raceSections(view),
			forceSection(view),
			shapeSection(view),
			...(choice ? [] : lastChoice(view, recent)),
		],
	};
}

function whenItChooses({ play, player, intent, match, settings }: View): Wording {
	const { ball } = play.state;
	if (!ball || intent.job !== "carry") return "Options, if it kicked now";
	const wait = ticksUntilLook(play, ball, player) * match.pitch.tickSeconds;
	const next = wait === 0 ? "due now" : `next in ${wait.toFixed(2)} s`;
	return say`Options, weighed every ${settings.own("reactionSeconds", "s")}: ${next}`;
}

function lastChoice({ play, match, settings }: View, recent: readonly Decision[]): Section[] {
	const [last] = recent.filter(isChoice).sort((a, b) => b.tick - a.tick);
	if (!last) return [];
	const ago = seconds((play.state.tick - last.tick) * match.pitch.tickSeconds);
	return [{ title: `Options when last on the ball, ${ago} ago`, rows: optionRows(last, settings) }];
}
