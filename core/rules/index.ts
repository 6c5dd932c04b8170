import { someMinionCanGo } from "./adventure.ts";
import { boardOffersItsTypes } from "./adventure-board.ts";
import { adventuresScenarioCanBePlayed } from "./adventures-scenario.ts";
import { adventuresScenarioSize } from "./adventures-scenario-size.ts";
import { agentAttacksDiffer } from "./arena-agent.ts";
import { arenaScenarioCanBePlayed } from "./arena-scenario.ts";
import { agentSkillsAgree } from "./arena-skills.ts";
import { curvePointsRise } from "./curve-points-rise.ts";
import { diceParse } from "./dice-parse.ts";
import { onePlayerToASquare } from "./formation.ts";
import { laneMapCanBePlayed } from "./lane-map.ts";
import { wavesAreOfMinions } from "./lane-roles.ts";
import { laneScenarioCanBePlayed } from "./lane-scenario.ts";
import { laneScenarioSize } from "./lane-scenario-size.ts";
import { lootCycles } from "./loot-cycles.ts";
import { lootDraws } from "./loot-draws.ts";
import { lootEntries } from "./loot-entries.ts";
import { minionsCanGrow } from "./minion-template.ts";
import { goalsFitThePitch } from "./pitch-markings.ts";
import { pitchScenarioCanBePlayed } from "./pitch-scenario.ts";
import type { ContentRule, ValueRule } from "./rule.ts";
import { aPlaceForEachPlayer, ordersCanBeFollowed } from "./team.ts";
import { tiersRise } from "./tiers-rise.ts";
import { unitFigures } from "./unit-figures.ts";

export const VALUE_RULES: readonly ValueRule[] = [
	curvePointsRise,
	diceParse,
	lootEntries,
	tiersRise,
	agentAttacksDiffer,
	unitFigures,
	laneScenarioSize,
	onePlayerToASquare,
];

export const CONTENT_RULES: readonly ContentRule[] = [
	lootCycles,
	lootDraws,
	agentSkillsAgree,
	arenaScenarioCanBePlayed,
	minionsCanGrow,
	someMinionCanGo,
	boardOffersItsTypes,
	adventuresScenarioSize,
	adventuresScenarioCanBePlayed,
	laneMapCanBePlayed,
	wavesAreOfMinions,
	laneScenarioCanBePlayed,
	aPlaceForEachPlayer,
	ordersCanBeFollowed,
	goalsFitThePitch,
	pitchScenarioCanBePlayed,
];
