import type { Row, Section } from "../../shared/inspection.ts";
import { cite, say, type Wording } from "../../shared/wording.ts";
import { type ArenaAction, isStanding } from "../state.ts";
import { actionInWords } from "../words/actions.ts";
import { exact, place } from "../words/amounts.ts";
import { type Run, runsOf } from "../words/runs.ts";
import { statOf } from "../words/sources.ts";
import type { Hindsight } from "./hindsight.ts";

export function batchSection(hindsight: Hindsight): Section {
	const { agent, actions, plannedTick } = hindsight;
	const { id, batchTicks, tickSeconds } = hindsight.setup.scenario;
	const size = cite(batchTicks, "scenarios", id, "batchTicks");
	const when = actions.length > 0 ? `, locked in at ${exact(plannedTick * tickSeconds)} s` : "";
	const rows = runsOf(actions, actionInWords).map((run) => rowOf(run, hindsight));
	const lost = isStanding(agent) ? 0 : batchTicks - actions.length;
	if (lost > 0)
		rows.push({
			label: numbered(actions.length, lost),
			detail: "lost to the knock-out",
			verdict: "refused",
		});
	return { title: say`Batch of ${size}${when}`, rows };
}

function rowOf({ last, start, count }: Run<ArenaAction>, hindsight: Hindsight): Row {
	const { taken, missed } = hindsight.agent;
	const done = Math.min(count, taken.length - start);
	const isUnderWay = taken.length <= start + count;
	const misses = missed.filter((index) => index >= start && index < start + count).length;
	const progress = done <= 0 ? "to come" : done < count ? `${done} of ${count} done` : "done";
	const outcome =
		misses === 0 ? progress : misses === count ? "missed" : `${progress}, ${misses} missed`;
	return {
		label: numbered(start, count),
		detail: say`${inFull(last, hindsight)}: ${outcome}`,
		verdict: done <= 0 ? "untried" : misses > 0 ? "refused" : isUnderWay ? "won" : undefined,
		figure: last.kind === "attack" ? last.target : undefined,
	};
}

function numbered(start: number, count: number): string {
	return count === 1 ? `Action ${start + 1}` : `Actions ${start + 1}–${start + count}`;
}

function inFull(action: ArenaAction, { profile }: Hindsight): Wording {
	if (action.kind !== "move") return actionInWords(action);
	return say`Move to ${place({ ...action.to })} at ${statOf(profile, "speed")}`;
}
