import type { Row, Section } from "../../shared/inspection.ts";
import { nameOf } from "../../shared/phrases.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { isAsleep } from "../first-wave.ts";
import type { PriorityName } from "../priorities.ts";
import { deedOf } from "./explain.ts";
import { lossIn, reportIn, type Subject, type Sweep } from "./subject.ts";

interface Entry {
	readonly label: string;
	/** Why it did not apply, given that the sweep went past it. */
	whyNot(subject: Subject, sweep: Sweep): Wording;
}

const ENTRIES: Readonly<Record<PriorityName, Entry>> = {
	controlled: { label: "Obey control", whyNot: () => "no taunt, fear or flee on it" },
	"give-up": {
		label: "Give up a chase",
		whyNot: ({ from }) => say`no chase has gone ${from.giveUp("afterSeconds")} without an attack`,
	},
	"keep-target": { label: "Keep the target", whyNot: whyNotKept },
	acquire: { label: "Take a new target", whyNot: whyNoneTaken },
	"next-waypoint": { label: "Turn at a waypoint", whyNot: whyNoTurn },
	walk: { label: "Walk the lane", whyNot: () => "at the lane's end" },
	retreat: {
		label: "Retreat",
		whyNot: ({ actor, from }) =>
			actor.unit.champion ? say`health above ${from.retreatShare()}` : "only champions do",
	},
	cast: {
		label: "Cast an ability",
		whyNot: ({ actor }) =>
			actor.unit.champion ? "no ready ability reaches a target" : "only champions do",
	},
	escort: { label: "Escort the wave", whyNot: () => "no ally in its lane" },
};

/** Its behaviour's list, as its last sweep went down it. */
export function priorityList(subject: Subject): Section {
	const { from, sweep } = subject;
	const { priorities } = from.kind.behaviour;
	const won = priorities.findIndex((name) => sweep !== undefined && name === sweep.winner);
	const tried = sweep?.winner === "idle" ? priorities.length : won;
	const rows = priorities.map((name, place): Row => {
		const label = [from.behaviour(ENTRIES[name].label, "priorities", place)];
		if (sweep === undefined || place > tried) return { label, verdict: "untried" };
		if (place === won) return { label, detail: deedOf(sweep.outcome, from), verdict: "won" };
		return { label, detail: ENTRIES[name].whyNot(subject, sweep), verdict: "refused" };
	});
	return { title: say`Priority list, ${stateOfList(subject)}`, ranked: true, rows };
}

function stateOfList({ actor, from, sweep }: Subject): Wording {
	if (actor.unit.champion?.order) return "unused while it has orders";
	if (isAsleep(actor)) return "unused until it wakes";
	if (sweep?.winner === "call") return "skipped to answer a call";
	const seconds = `${from.kind.behaviour.sweepSeconds} s`;
	return say`swept every ${from.behaviour(seconds, "sweepSeconds")}`;
}

function whyNotKept({ actor, from }: Subject, sweep: Sweep): Wording {
	const loss = lossIn(sweep);
	if (loss) return deedOf(loss, from);
	const died = reportIn(sweep, "lane.interrupt.target-died");
	if (died) return `${nameOf(died.facts.target)} died`;
	if (actor.kind.class !== "structure") return "it had none";
	return say`it had none within ${from.range("attackRange")}`;
}

function whyNoneTaken({ from }: Subject, sweep: Sweep): Wording {
	const strayed = reportIn(sweep, "lane.region.drop");
	if (strayed) return say`it stands in ${from.region(strayed.facts.regionIndex)}`;
	const refusal = reportIn(sweep, "lane.region.no-acquire", "lane.first.skip-casters");
	if (refusal) return deedOf(refusal, from);
	const range = reportIn(sweep, "lane.first.wide-search")
		? "firstAcquisitionRange"
		: "acquisitionRange";
	return say`no enemy to take within ${from.range(range)}`;
}

function whyNoTurn({ actor, field, from }: Subject): Wording {
	if (actor.unit.leg >= field.routeOf(actor).length - 1) return "no waypoint after this one";
	return say`not yet within ${from.map(field.setup.map.waypointRadius, "waypointRadius")} of it`;
}
