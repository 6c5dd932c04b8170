import { capitalised, nameOf } from "../../shared/phrases.ts";
import { toTicks } from "../../shared/ticks.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { compulsionOn, isDisable } from "../control.ts";
import { EFFECT_WORDS } from "../effect-words.ts";
import type { Effect } from "../state.ts";
import { Sources } from "./sources.ts";
import type { Subject } from "./subject.ts";

/** A sentence for the latest taunt, fear or flee on it, and one for each disable. */
export function effectsOn(subject: Subject): Wording[] {
	const { effects } = subject.actor.unit;
	const compulsion = effects.findLast((effect) => !isDisable(effect));
	const disables = effects.filter(isDisable).map((effect) => inWords(effect, subject));
	if (compulsion === undefined) return disables;
	return [say`${inWords(compulsion, subject)}${disobedienceOf(compulsion, subject)}`, ...disables];
}

/** "Taunted by orange jester 1, for 2 s". */
function inWords({ kind, caster, fromTick, untilTick }: Effect, { from }: Subject): Wording {
	const its = new Sources(from.setup, caster);
	const { tickSeconds } = from.setup.scenario;
	const ability = its.kind.unit.abilities?.findIndex(
		({ effect, seconds }) =>
			effect === kind && toTicks(seconds, tickSeconds) === untilTick - fromTick,
	);
	return say`${capitalised(EFFECT_WORDS[kind].victim)} by ${nameOf(caster)}, for ${its.ability(ability, "seconds")}`;
}

function disobedienceOf({ fromTick }: Effect, { actor, from, sweep, obeys }: Subject): Wording {
	if (obeys) return "";
	const list = from.behaviour("priority list", "priorities");
	if (!compulsionOn(actor)) return say`, but its ${list} does not obey control`;
	const hasSwept = sweep !== undefined && sweep.outcome.tick >= fromTick;
	return hasSwept ? say`, but an entry higher on its ${list} won` : ", and yet to obey";
}
