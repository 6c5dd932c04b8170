import type { ChampionOrder } from "../../generated/content.ts";
import type { Bounds } from "../../shared/pen.ts";
import type { Vector } from "../../shared/vector.ts";
import { boxRound } from "../ground/area.ts";
import { nearestLeg, pointAtProgress, progressOn } from "../ground/route.ts";
import { ontoMap } from "../ground/walls.ts";
import type { Setup } from "../setup.ts";

/** Room for a step aside, beyond where anyone is sent. */
const ELBOW_ROOM = 350;

/** The whole map, unless a few placed units are all there is: then, just where they can be expected. */
export function frameOf(setup: Setup): Bounds {
	const { scenario, ground } = setup;
	const { minions, champions } = scenario;
	const mayGoAnywhere = champions.some(
		({ steered, script }) => steered || script.length === 0 || script.some(setsLoose),
	);
	const places = [
		...minions.flatMap((minion) => marchOf(minion, setup)),
		...champions.flatMap(({ at, script }) => [
			at,
			...script.flatMap((order) => (order.kind === "move" ? [order.to] : [])),
		]),
	];
	const isOpenEnded = scenario.waves !== undefined || mayGoAnywhere;
	if (isOpenEnded || places.length === 0) return ground.walls.edge;
	const { min, max } = boxRound(places, ELBOW_ROOM);
	return { min: ontoMap(ground.walls, min), max: ontoMap(ground.walls, max) };
}

/** After such an order, there is no telling where someone will go. */
function setsLoose(order: ChampionOrder): boolean {
	if (order.kind !== "cast") return order.kind === "play";
	return order.effect === "fear" || order.effect === "flee";
}

/** Where it starts, and the waypoints that it would pass before time is up, if nothing stopped it. */
function marchOf({ unit, team, at }: Setup["scenario"]["minions"][number], setup: Setup): Vector[] {
	const { routes } = setup.sides[team];
	const { lane, leg } = nearestLeg(routes, at);
	const route = routes[lane] ?? [];
	const end = progressOn(route, leg, at) + setup.kind(unit).stride * setup.maxTicks;
	const passed = route.slice(leg).filter(({ start, length }) => start + length < end);
	return [at, ...passed.map(({ to }) => to), pointAtProgress(route, end) ?? at];
}
