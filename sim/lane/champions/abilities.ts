import { toTicks } from "../../shared/ticks.ts";
import type { Actor } from "../actor.ts";
import type { Field } from "../field.ts";
import type { Champion, EffectKind } from "../state.ts";

export function isReady(champion: Champion, ability: number, tick: number): boolean {
	return tick >= (champion.castTicks[ability] ?? 0);
}

/** Casts its first ability with this effect that is off cooldown, on every enemy in range that can move. */
export function cast(actor: Actor, champion: Champion, kind: EffectKind, field: Field): boolean {
	const { tick } = field;
	const { tickSeconds } = field.setup.scenario;
	const abilities = actor.kind.unit.abilities ?? [];
	const index = abilities.findIndex(
		({ effect }, n) => effect === kind && isReady(champion, n, tick),
	);
	const ability = abilities[index];
	if (ability === undefined) return false;
	champion.castTicks[index] = tick + toTicks(ability.cooldownSeconds, tickSeconds);

	const victims = field
		.around(actor, ability.range)
		.filter((other) => other.team !== actor.team && other.kind.class !== "structure");
	field.report?.(actor, "lane.champion.cast", {
		effect: kind,
		victims: victims.map(({ id }) => id),
	});
	const fromTick = tick + 1;
	const untilTick = fromTick + toTicks(ability.seconds, tickSeconds);
	for (const { unit } of victims) {
		field.casts.push({ victim: unit, effect: { kind, caster: actor.id, fromTick, untilTick } });
	}
	return true;
}

/** A new effect replaces one of its kind from the same caster. */
export function landCasts(field: Field): void {
	if (field.casts.length === 0) return;
	for (const { victim, effect } of field.casts.splice(0)) {
		const others = victim.effects.filter(
			({ kind, caster }) => kind !== effect.kind || caster !== effect.caster,
		);
		victim.effects = [...others, effect];
	}
}
