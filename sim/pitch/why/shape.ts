import type { Row, Section } from "../../shared/inspection.ts";
import { rounded, titleOf } from "../../shared/phrases.ts";
import { cite, say, type Wording } from "../../shared/wording.ts";
import { squareIn } from "../match.ts";
import { squareName } from "../squares.ts";
import { leaderOf, type Outfielder, phaseOf } from "../state.ts";
import { orderFor } from "../tactics.ts";
import { explainPitch } from "./explain.ts";
import { citeFormation } from "./settings.ts";
import { decisionOf, type View } from "./view.ts";
import { metres } from "./words.ts";

const SLIDE_RULES = /^pitch\.(attack|defend)\./;

/** The formation in force, the player's square in it, the leader and the grid. */
export function shapeSection(view: View): Section {
	const { side, player } = view;
	const outfielder = side.players.find((each) => each === player);
	const leader = leaderOf(side);
	const margin = view.settings.pitch("squareMargin", "m");
	const rows: Row[] = [
		{ label: "Formation", detail: formation(view) },
		...(outfielder ? [{ label: "Square", detail: square(view, outfielder) }] : []),
		{
			label: "Leader",
			figure: leader.id,
			detail: say`${titleOf(leader.id)}, which holds ${squareName(leader.square)} until ${margin} past its edge`,
		},
		{ label: "Grid", detail: grid(view) },
	];
	return { title: "Its team's shape", rows };
}

function formation({ match, play, side }: View): Wording {
	const phase = phaseOf(play.state, side);
	const id = side.formations[phase];
	const { squad } = match.lineUp(side.team);
	const order = play.state.ball && orderFor(play, side, phase);
	const index = order ? squad.orders.indexOf(order) : -1;
	let reason: Wording = say`${cite("the first", "teams", squad.id, `${phase}Formations`, 0)} for ${phase}`;
	if (id !== side.ordered[phase]) reason = `for ${phase}, by a switch`;
	else if (order?.formation === id) {
		reason = say`for ${phase}, by ${cite(`order ${index + 1}`, "teams", squad.id, "orders", index)}`;
	}
	return say`${citeFormation(match, id)}, ${reason}`;
}

function square({ match, play, side }: View, { number, square }: Outfielder): Wording {
	const inForce = match.formation(side.formations[phaseOf(play.state, side)]);
	const home = squareIn(inForce, number);
	const place = cite(squareName(home), "formations", inForce.id, "places", number - 1, "square");
	const role = inForce.places[number - 1]?.role;
	if (square === home) return say`${place}${role ? `, as ${role}` : ""}`;
	const why = number === side.leaderNumber ? "where it leads from" : "covering for the leader";
	return say`${squareName(square)}, ${why}; its own is ${place}`;
}

function grid(view: View): Wording {
	const { match, play, side } = view;
	const away = Math.abs(side.gridForward);
	const half = side.gridForward < 0 ? "its own" : "the other";
	const where = rounded(away) === 0 ? "on the halfway line" : `${metres(away)} into ${half} half`;
	const slide = decisionOf(view, leaderOf(side), SLIDE_RULES);
	const isStopped = play.state.ball?.status.kind === "dead";
	const still = isStopped ? "It waits for the restart." : "The leader goes neither up nor back.";
	return say`centred ${where}. ${slide ? explainPitch(match, slide) : still}`;
}
