import { curvePointsRise } from "./curve-points-rise.ts";
import { diceParse } from "./dice-parse.ts";
import { onePlayerToASquare } from "./formation.ts";
import { lootCycles } from "./loot-cycles.ts";
import { lootDraws } from "./loot-draws.ts";
import { lootEntries } from "./loot-entries.ts";
import { pitchScenarioCanBePlayed } from "./pitch-scenario.ts";
import type { ContentRule, ValueRule } from "./rule.ts";
import { aPlaceForEachPlayer } from "./team.ts";
import { tiersRise } from "./tiers-rise.ts";

export const VALUE_RULES: readonly ValueRule[] = [
	curvePointsRise,
	diceParse,
	lootEntries,
	tiersRise,
	onePlayerToASquare,
];

export const CONTENT_RULES: readonly ContentRule[] = [
	lootCycles,
	lootDraws,
	aPlaceForEachPlayer,
	pitchScenarioCanBePlayed,
];
