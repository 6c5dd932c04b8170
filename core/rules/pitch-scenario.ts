import type { Content, PitchEvent, PitchScenario, PitchTeam } from "../../sim/generated/content.ts";
import type { Path } from "../json/pointer.ts";
import type { Fault } from "../problem.ts";
import type { ContentRule } from "./rule.ts";

export const pitchScenarioCanBePlayed: ContentRule = {
	collection: "scenarios",
	check: (content) =>
		(content.scenarios ?? [])
			.filter((scenario) => scenario.kind === "pitch")
			.flatMap((scenario) =>
				[...sideFaults(content, scenario), ...eventFaults(content, scenario)].map((fault) => ({
					...fault,
					id: scenario.id,
				})),
			),
};

function* sideFaults(content: Content, scenario: PitchScenario): Generator<Fault> {
	const pitch = content.pitches?.find(({ id }) => id === scenario.pitch);
	for (const name of ["blue", "orange"] as const) {
		const side = scenario[name];
		if (!side) continue;
		yield* missingPlayer(teamCalled(content, side.team), side.leader, [name, "leader"]);
		if (!pitch) continue;
		for (const [index, { forward, right }] of side.route.entries()) {
			if (Math.abs(forward) <= pitch.length / 2 && Math.abs(right) <= pitch.width / 2) continue;
			const message = `This stop lies outside ${pitch.name}, so the leader will stop at the line.`;
			yield { code: "rule", severity: "warning", path: [name, "route", index], message };
		}
	}
}

function* eventFaults(content: Content, scenario: PitchScenario): Generator<Fault> {
	for (const [index, event] of scenario.events.entries()) {
		const path = ["events", index];
		if (event.atSeconds >= scenario.durationSeconds) {
			const message = `The run ends at ${scenario.durationSeconds} seconds, so this never happens.`;
			yield { code: "rule", severity: "warning", path: [...path, "atSeconds"], message };
		}
		yield* orderFaults(content, scenario, event, path);
	}
}

function orderFaults(
	content: Content,
	scenario: PitchScenario,
	event: PitchEvent,
	path: Path,
): Fault[] {
	if (event.kind === "turnover") return [];
	const side = scenario[event.side];
	if (!side) {
		const message = `This scenario has no ${event.side} side.`;
		return [{ code: "rule", path: [...path, "side"], message }];
	}
	const team = teamCalled(content, side.team);
	if (event.kind === "pass-control") return missingPlayer(team, event.player, [...path, "player"]);

	// A formation that doesn't exist at all is already a missing reference.
	const formation = content.formations?.find(({ id }) => id === event.formation);
	if (!team || !formation) return [];
	if ([...team.attackFormations, ...team.defenceFormations].includes(formation.id)) return [];
	const message = `${formation.name} is not one of the attack or defence formations of ${team.name}.`;
	return [{ code: "rule", path: [...path, "formation"], message }];
}

function missingPlayer(team: PitchTeam | undefined, number: number, path: Path): Fault[] {
	if (!team || number <= team.players.length) return [];
	const message = `${team.name} has no player ${number}. Its last is number ${team.players.length}.`;
	return [{ code: "rule", path, message }];
}

function teamCalled(content: Content, id: string): PitchTeam | undefined {
	return content.teams?.find((team) => team.id === id);
}
