// Generated from schemas/ by `npm run generate`. Do not edit.

import behaviourSchema from "./behaviour.json" with { type: "json" };
import curveSchema from "./curve.json" with { type: "json" };
import diceSchema from "./dice.json" with { type: "json" };
import itemSchema from "./item.json" with { type: "json" };
import laneMapSchema from "./lane-map.json" with { type: "json" };
import laneScenarioSchema from "./lane-scenario.json" with { type: "json" };
import lootTableSchema from "./loot-table.json" with { type: "json" };
import mapPointSchema from "./map-point.json" with { type: "json" };
import rewardSetSchema from "./reward-set.json" with { type: "json" };
import scenarioSchema from "./scenario.json" with { type: "json" };
import unitSchema from "./unit.json" with { type: "json" };
import waveTimetableSchema from "./wave-timetable.json" with { type: "json" };

type Json = null | boolean | number | string | readonly Json[] | JsonObject;

interface JsonObject {
	readonly [key: string]: Json;
}

/** TypeScript infers `key?: undefined` in a list of unlike objects, which JSON never holds. */
function isJsonObject(schema: object): schema is JsonObject {
	return !Array.isArray(schema);
}

const imported: readonly object[] = [
	behaviourSchema,
	curveSchema,
	diceSchema,
	itemSchema,
	laneMapSchema,
	laneScenarioSchema,
	lootTableSchema,
	mapPointSchema,
	rewardSetSchema,
	scenarioSchema,
	unitSchema,
	waveTimetableSchema,
];

export const BUILT_IN_SCHEMAS: readonly JsonObject[] = imported.filter(isJsonObject);
