import type { ContentRule, RecordFault } from "./rule.ts";

export const aPlaceForEachPlayer: ContentRule = {
	collection: "teams",
	check({ teams = [], formations = [] }) {
		const byId = new Map(formations.map((formation) => [formation.id, formation]));
		return teams.flatMap((team) =>
			(["attackFormations", "defenceFormations"] as const).flatMap((list) =>
				team[list].flatMap((id, index): RecordFault[] => {
					const formation = byId.get(id);
					if (!formation || formation.places.length === team.players.length) return [];
					const message = `${formation.name} is a formation for ${formation.places.length}, but ${team.name} has ${team.players.length} in its list of players.`;
					return [{ id: team.id, code: "rule", path: [list, index], message }];
				}),
			),
		);
	},
};
