import type { Row, Section } from "../../shared/inspection.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { distributesFire, keepsRadioSilence, skipsCasters } from "../first-wave.ts";
import type { FirstWave } from "../state.ts";
import type { Sources } from "./sources.ts";
import type { Subject } from "./subject.ts";

const STAGES: Readonly<Record<FirstWave["stage"], (from: Sources) => Wording>> = {
	asleep: (from) => say`asleep, until it is hit or an enemy is within ${from.range("wakeUpRange")}`,
	waking: (from) =>
		say`awake, with one search to come out to ${from.range("firstAcquisitionRange")}`,
	seeking: () => "looking for its first target",
	settled: () => "awake, until its target dies or a champion steps in",
};

/** Which of them are in force. None once it is an ordinary minion. */
export function firstWaveRules({ actor, from }: Subject): Section[] {
	const { firstWave } = actor.unit;
	if (firstWave === null) return [];
	const settings = actor.kind.behaviour.firstWave;
	const rule = (label: string, name: keyof typeof settings, now: Wording | false): Row => ({
		label: [from.behaviour(label, "firstWave", name)],
		detail: settings[name] ? now || "no longer" : "switched off",
	});
	const willSkip = firstWave.stage === "asleep" || skipsCasters(actor);
	const rows = [
		{ label: "Stage", detail: STAGES[firstWave.stage](from) },
		rule(
			"Distribute fire",
			"distributeFire",
			distributesFire(actor) && "prefers the enemy with the fewest allies on it",
		),
		rule(
			"Skip casters",
			"skipCasters",
			willSkip && say`unless it finds nothing else for ${from.allowCasters()}`,
		),
		rule(
			"Radio silence",
			"radioSilence",
			keepsRadioSilence(actor) && "ignores bumps, and minions' calls for help",
		),
		rule(
			"Pass through allies",
			"passThroughAllies",
			actor.passesThroughAllies
				? "until it is level with its first turret"
				: "only before its first turret",
		),
	];
	return [{ title: [from.scenario("First-wave rules", "firstWaveRules")], rows }];
}
