import type { Row, Section } from "../../shared/inspection.ts";
import { counted, titleOf } from "../../shared/phrases.ts";
import type { Facts } from "../../shared/trace.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { bestFirst, factsOf } from "../acquire.ts";
import { type Actor, rangeTo, reaches } from "../actor.ts";
import { distributesFire, isAsleep, isCaster, searchRange, skipsCasters } from "../first-wave.ts";
import { pathCost } from "../path-cost.ts";
import { brushHiding } from "../sight.ts";
import { forbiddenRegion, refusalOf } from "../targeting.ts";
import { whole } from "./facts.ts";
import type { Sources } from "./sources.ts";
import type { Subject } from "./subject.ts";

/** Enough to show who is about to come into range, without listing the whole map. */
const MOST_OUT_OF_RANGE = 3;

/** What a search would make of each enemy now. They are in the order of joining, which holds still. */
export function enemiesNearby(subject: Subject): Section {
	const { actor, field } = subject;
	const range = isAsleep(actor) ? actor.kind.wakeUpRange : searchRange(actor);
	const enemies = field.actors.filter(({ team }) => team !== actor.team);
	const distant = enemies
		.filter((enemy) => !reaches(actor, enemy, range))
		.sort((a, b) => rangeTo(actor, a) - rangeTo(actor, b));
	const unlisted = distant.slice(MOST_OUT_OF_RANGE).filter((enemy) => enemy !== actor.target);
	const listed = enemies.filter((enemy) => !unlisted.includes(enemy));

	const refusals = new Map(listed.map((enemy) => [enemy, whyRefused(enemy, range, subject)]));
	const valid = listed.filter((enemy) => refusals.get(enemy) === undefined);
	const nearby = field.around(actor, range);
	const candidates = bestFirst(actor, valid, nearby);

	const rows = listed.map((enemy): Row => {
		const candidate = candidates.find((each) => each.enemy === enemy);
		const detail = candidate
			? costOf(factsOf(candidate), distributesFire(actor), subject.from)
			: (refusals.get(enemy) ?? whyNotWeighed(enemy, nearby, subject));
		const row = { label: titleOf(enemy.id), figure: enemy.id };
		if (enemy === actor.target)
			return { ...row, detail: say`its target; ${detail}`, verdict: "won" };
		return { ...row, detail, verdict: candidate ? "passed" : "refused" };
	});
	return { title: "Enemies now", rows: rows.length > 0 ? rows : [{ label: "None on the map" }] };
}

/** A candidate's path cost, and what makes it up. */
export function costOf(candidate: Facts, countsAllies: boolean, from: Sources): Wording {
	const { cost, distance, walls, bodies, allies } = candidate;
	const { detourWeight } = from.kind.behaviour.pathing;
	const weight = from.behaviour(detourWeight, "pathing", "detourWeight");
	const round = whole(walls) > 0 ? say` + ${whole(walls)} round ${from.map("walls", "walls")}` : "";
	const past =
		whole(bodies) > 0
			? say` + ${weight} × ${whole(Number(bodies) / detourWeight)} to pass others`
			: "";
	const parts = round || past ? say` = ${whole(distance)} away${round}${past}` : ", its distance";
	const crowding = countsAllies ? `${counted(Number(allies), "ally", "allies")} on it, ` : "";
	return say`${crowding}cost ${whole(cost)}${parts}`;
}

function whyRefused(enemy: Actor, range: number, subject: Subject): Wording | undefined {
	const { actor, field, from } = subject;
	const away = whole(rangeTo(actor, enemy));
	if (!reaches(actor, enemy, range)) {
		return isAsleep(actor)
			? say`${away} away, and it wakes at ${from.range("wakeUpRange")}`
			: say`out of range: ${away} away, beyond ${from.searchRange(range)}`;
	}
	const refusal = refusalOf(actor, enemy, field);
	if (refusal === "unseen") return say`hidden in ${from.brush(brushHiding(enemy, field))}`;
	if (isAsleep(actor)) return say`within ${from.range("wakeUpRange")}, and about to wake it`;
	if (refusal === "ignored")
		return say`given up on, so ignored for ${from.giveUp("ignoreSeconds")}`;
	if (refusal) {
		return say`stands in ${from.region(refusal.index)}, a ${from.behaviour("forbidden region", "avoids")}`;
	}
	const own = forbiddenRegion(actor, actor, field);
	if (own) return say`it takes nobody while it stands in ${from.region(own.index)}`;
	if (!isCaster(enemy) || !skipsCasters(actor)) return undefined;
	return from.skippingCasters();
}

function whyNotWeighed(enemy: Actor, nearby: readonly Actor[], { actor, from }: Subject): Wording {
	if (pathCost(actor, enemy, nearby) === undefined) {
		return say`${from.map("walls", "walls")} leave no way to it`;
	}
	return say`not among the ${from.candidates()} that it weighs`;
}
