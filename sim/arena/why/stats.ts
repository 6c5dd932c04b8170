import type { Row, Section } from "../../shared/inspection.ts";
import { capitalised, rounded } from "../../shared/phrases.ts";
import { say } from "../../shared/wording.ts";
import { fromKind, moduleOf, type Stat, statOf, workingOf } from "../words/sources.ts";
import type { Hindsight } from "./hindsight.ts";

export function statsSection({ agent, profile }: Hindsight): Section {
	const { attacks, escape: flight, settings } = profile.stats;
	const stat = (name: Stat, unit: string, attack?: number) =>
		say`${statOf(profile, name, attack)}${unit}${workingOf(profile, name, attack)}`;
	const rows: Row[] = [
		{ label: "Health", detail: say`${rounded(agent.health)} of ${stat("health", "")}` },
		{ label: "Recovery", detail: stat("recovery", " a second") },
		{ label: "Speed", detail: stat("speed", " m/s") },
		{ label: "Vision", detail: stat("visionRange", " m") },
		{ label: "Choice of target", detail: moduleOf(profile, "target") },
		...attacks.map(({ id }, n) => ({
			label: capitalised(id),
			detail: say`${stat("damage", " damage", n)} within ${stat("attackRange", " m", n)}, every ${stat("attackCooldownSeconds", " s", n)}`,
		})),
		{
			label: "Collecting",
			detail: say`${stat("collectSeconds", " s")} within ${stat("collectRange", " m")}, then ${stat("collectCooldownSeconds", " s")} to wait`,
		},
		{ label: "Escape", detail: say`${fromKind(profile, flight.distance, "escape", "distance")} m` },
		...Object.entries(settings).map(([name, value]) => ({
			label: name,
			detail: [fromKind(profile, value, "settings", name)],
		})),
		{ label: "Shards collected", detail: String(agent.shards) },
	];
	return { title: "Stats, with its skills", rows };
}
