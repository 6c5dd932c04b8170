import type { Footballer, Pitch, PitchTeam } from "../../generated/content.ts";
import { type Citation, cite } from "../../shared/wording.ts";
import type { Match } from "../match.ts";

type Part = "onTheBall" | "offTheBall" | "corners" | "keeping";
type Unit = "m" | "s" | "m/s" | "N" | "kg";

/** The numbers that one player plays by. Each is read from the very field that it links to. */
export interface Settings {
	own(field: keyof Footballer, unit?: Unit): Citation;
	team<Name extends Part>(part: Name, field: keyof PitchTeam[Name] & string, unit?: Unit): Citation;
	pitch(field: keyof Pitch, unit?: Unit): Citation;
}

export function settingsOf(match: Match, playerId: string): Settings {
	const { footballer, squad } = match.profile(playerId);
	const { pitch } = match;
	return {
		own: (field, unit) =>
			cite(amount(footballer[field], unit), "footballers", footballer.id, field),
		team: (part, field, unit) =>
			cite(amount(squad[part][field], unit), "teams", squad.id, part, field),
		pitch: (field, unit) => cite(amount(pitch[field], unit), "pitches", pitch.id, field),
	};
}

export function citeFormation(match: Match, id: string): Citation {
	return cite(match.formation(id).name, "formations", id);
}

function amount(value: unknown, unit: Unit | undefined): string {
	return unit ? `${value} ${unit}` : String(value);
}
