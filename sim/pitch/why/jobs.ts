import { rowsIn } from "../../shared/facts.ts";
import type { Row, Section } from "../../shared/inspection.ts";
import { titleOf } from "../../shared/phrases.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { leaderOf } from "../state.ts";
import { KEEPER_JOBS } from "./keeper-jobs.ts";
import { DRILL_JOBS, MATCH_JOBS } from "./outfield-jobs.ts";
import { CHASE_RULES, decisionOf, type JobEntry, type View } from "./view.ts";
import { seconds } from "./words.ts";

/** Every job that the player could have, in the order that the rules try them. */
export function jobSection(view: View): Section {
	const entries = jobsOpenTo(view).filter(({ isInQuestion }) => isInQuestion?.(view) ?? true);
	const won = entries.findIndex(({ job }) => job === view.intent.job);
	const rows = entries.map(({ label, doing, whyNot }, index): Row => {
		if (index > won) return { label, verdict: "untried" };
		if (index === won) return { label, verdict: "won", detail: doing(view) };
		return { label, verdict: "refused", detail: whyNot?.(view) ?? "" };
	});
	return { title: "Its job: the first that applies", ranked: true, rows };
}

/** For a job that no rule reports on. */
export function jobSummary(view: View): Wording {
	const entry = jobsOpenTo(view).find(({ job }) => job === view.intent.job);
	return say`is ${entry?.doing(view) ?? "waiting"}.`;
}

/** For whoever goes for the ball: how soon each of its rivals would get there. */
export function raceSections(view: View): Section[] {
	const { player, side, settings } = view;
	const chase = decisionOf(view, player, CHASE_RULES);
	if (!chase) return [];
	const margin = settings.team("offTheBall", "controlMarginSeconds", "s");
	const rows = rowsIn(chase.facts.candidates).map((runner): Row => {
		const id = String(runner.player);
		return {
			label: titleOf(id),
			figure: id,
			verdict: id === player.id ? "won" : "passed",
			detail: seconds(runner.seconds),
		};
	});
	rows.sort((a, b) => (String(a.figure) < String(b.figure) ? -1 : 1));
	const isForControl = player === leaderOf(side);
	const title = isForControl
		? say`Time to the ball, where a leader is spared ${margin}`
		: "Time to the ball";
	return [{ title, rows }];
}

function jobsOpenTo({ match, player, side }: View): readonly JobEntry[] {
	if (player === side.keeper) return KEEPER_JOBS;
	return match.scenario.ball ? MATCH_JOBS : DRILL_JOBS;
}
