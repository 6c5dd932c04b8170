import { isFacts, rowsIn } from "../../shared/facts.ts";
import type { Row } from "../../shared/inspection.ts";
import { titleOf } from "../../shared/phrases.ts";
import type { Decision, Facts } from "../../shared/trace.ts";
import { say, type Wording } from "../../shared/wording.ts";
import type { Settings } from "./settings.ts";
import { metres } from "./words.ts";

/** The shot, each pass and the dribble, as a decision about the ball weighed them. */
export function optionRows({ rule, facts }: Decision, settings: Settings): Row[] {
	if (rule === "pitch.keeper.distribute") return keepersPasses(facts, settings);
	if (rule === "pitch.carrier.shoot") return shotTaken(facts, settings);
	const { shot, to } = facts;
	const passes = rowsIn(facts.candidates).map((pass) =>
		passRow(pass, pass.player === to, settings),
	);
	if (!isFacts(shot)) return [...passes, worthRow(settings)];
	return [
		{ label: "Shoot", verdict: "refused", detail: shotRefusal(shot, settings) },
		...passes,
		dribbleRow(facts, settings),
		worthRow(settings),
	];
}

export function shotRefusal(shot: Facts, { team }: Settings): Wording {
	if (shot.refused === "too far") {
		return say`too far: ${metres(shot.metres)}, with a range of ${team("onTheBall", "shootRange", "m")}`;
	}
	if (shot.refused === "too narrow") {
		return say`too narrow: an opening of ${opening(shot)}, and it needs ${team("onTheBall", "leastOpening")}`;
	}
	return `blocked by ${titleOf(shot.blocker)}`;
}

function shotTaken(facts: Facts, { team }: Settings): Row[] {
	const sight = say`${metres(facts.metres)}, with a range of ${team("onTheBall", "shootRange", "m")}; an opening of ${opening(facts)}, and it needs ${team("onTheBall", "leastOpening")}`;
	const corners = rowsIn(facts.candidates).map(({ post, clearance, threat, isBlocked }): Row => {
		const margin = Number(clearance);
		const cover = `${metres(Math.abs(margin))} ${margin < 0 ? "inside" : "clear of"} ${titleOf(threat)}'s reach`;
		return {
			label: `Aim at the ${post} corner`,
			verdict: post === facts.post ? "won" : isBlocked ? "refused" : "passed",
			detail: isBlocked ? "an outfield player is in the way" : threat ? cover : "nobody covers it",
		};
	});
	return [
		{ label: "Shoot", verdict: "won", detail: sight },
		...corners,
		{ label: "Pass", verdict: "untried" },
		{ label: "Dribble", verdict: "untried" },
	];
}

function passRow(pass: Facts, isChosen: boolean, settings: Settings): Row {
	const verdict = pass.refused ? "refused" : "passed";
	return {
		label: `Pass to ${titleOf(pass.player)}`,
		figure: String(pass.player),
		verdict: isChosen ? "won" : verdict,
		detail: pass.refused
			? say`${isChosen ? "the best there is, though " : ""}${passRefusal(pass, settings)}`
			: `worth ${metres(pass.worth)}, with ${metres(pass.room)} of room`,
	};
}

function passRefusal(pass: Facts, { team }: Settings): Wording {
	if (pass.refused === "too far") {
		return say`too far: ${metres(pass.metres)}, with a range of ${team("onTheBall", "passRange", "m")}`;
	}
	return say`cut off by ${titleOf(pass.threat)}, judged with caution ${team("onTheBall", "caution")}`;
}

function dribbleRow({ ownWorth, to, why }: Facts, { team }: Settings): Row {
	if (why === "held too long") {
		const detail = say`it has held the ball for ${team("onTheBall", "longestHoldSeconds", "s")}`;
		return { label: "Dribble", verdict: "refused", detail };
	}
	return {
		label: "Dribble",
		verdict: to ? "passed" : "won",
		detail: say`worth ${metres(ownWorth)}, which a pass must beat by ${team("onTheBall", "passMargin", "m")}`,
	};
}

function keepersPasses(facts: Facts, settings: Settings): Row[] {
	const passes = rowsIn(facts.candidates).map((pass) =>
		passRow(pass, pass.player === facts.to, settings),
	);
	const room = settings.team("keeping", "freeRoom", "m");
	const detail = facts.isFree
		? say`the most worth, of those open with ${room} of room`
		: say`the most room, as nobody is open with ${room} of it`;
	return [...passes, { label: "It takes", detail }, worthRow(settings)];
}

function worthRow({ team }: Settings): Row {
	return {
		label: "Worth is",
		detail: say`nearness to goal + ${team("onTheBall", "roomWorth")} × room up to ${team("onTheBall", "enoughRoom", "m")}; a pass is misjudged by up to ${team("onTheBall", "whim", "m")}`,
	};
}

function opening(shot: Facts): string {
	return Number(shot.opening).toFixed(2);
}
