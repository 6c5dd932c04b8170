import type { Row, Section } from "../../shared/inspection.ts";
import { counted, rounded } from "../../shared/phrases.ts";
import { cite, say, type Wording } from "../../shared/wording.ts";
import { isReady, victimsWithin } from "../champions/abilities.ts";
import { EFFECT_WORDS } from "../effect-words.ts";
import { time, whole } from "./facts.ts";
import type { Sources } from "./sources.ts";
import type { Subject } from "./subject.ts";

export function statsOf({ actor, from }: Subject): Section {
	const { vitals, damage } = actor.unit;
	const { attackSeconds, windUpSeconds, missileSpeed, speed } = actor.kind.unit;
	const { range: carries } = actor.kind.behaviour.callForHelp;
	const every = from.unit(`${attackSeconds} s`, "attackSeconds");
	const missile =
		missileSpeed === undefined
			? ""
			: say`, then a missile at ${from.unit(missileSpeed, "missileSpeed")}`;
	const rows: Row[] = [
		{
			label: "Health",
			detail: say`${Math.max(1, whole(vitals.health))} of ${byWave(vitals.fullHealth, "health", from)}`,
		},
		{ label: "Damage", detail: say`${byWave(damage, "damage", from)}, every ${every}` },
		{
			label: "Wind-up",
			detail: say`${from.unit(`${windUpSeconds} s`, "windUpSeconds")}${missile}`,
		},
		{ label: "Attack range", detail: [from.range("attackRange")] },
		{ label: "Acquisition range", detail: [from.range("acquisitionRange")] },
	];
	const ofWalkers: Row[] = [
		{ label: "Speed", detail: [from.unit(speed, "speed")] },
		{
			label: "Call for help",
			detail: say`carries ${from.behaviour(carries, "callForHelp", "range")}`,
		},
	];
	return {
		title: "Stats",
		rows: actor.kind.class === "structure" ? rows : [...rows, ...ofWalkers],
	};
}

export function abilitiesOf({ actor, field, from }: Subject): Section[] {
	const { champion } = actor.unit;
	const { abilities = [] } = actor.kind.unit;
	if (champion === null || abilities.length === 0) return [];
	const rows = abilities.map(({ effect, range }, index): Row => {
		const wait = ((champion.castTicks[index] ?? 0) - field.tick) * field.setup.scenario.tickSeconds;
		const victims = counted(victimsWithin(actor, range, field).length, "enemy", "enemies");
		const now = isReady(champion, index, field.tick)
			? say`ready, with ${victims} within ${from.ability(index, "range")}`
			: say`${time(wait)} left of its ${from.ability(index, "cooldownSeconds")} cooldown`;
		return {
			label: [from.unit(EFFECT_WORDS[effect].command, "abilities", index)],
			detail: say`lasts ${from.ability(index, "seconds")}; ${now}`,
		};
	});
	return [{ title: "Abilities", rows }];
}

/** A stat that grows from wave to wave leads to its curve. */
function byWave(value: number, name: "health" | "damage", from: Sources): Wording {
	const stat = from.kind.unit[name];
	if (typeof stat === "number") return [from.unit(stat, name)];
	const figure = cite(rounded(value), "curves", stat.curve, "points");
	return say`${figure} (by wave, from ${from.unit(stat.curve, name, "curve")})`;
}
