import { toPointer } from "../../json/pointer.ts";
import { addressOf } from "../../project/address.ts";
import { fail } from "../fault.ts";
import { unnamed } from "../number-functions.ts";
import type { Call } from "../syntax.ts";
import { escaped } from "../tokens.ts";
import { wholeMember } from "./members.ts";
import { recordAddressed, revisit } from "./named-records.ts";
import { type Route, spotOf, takeStep, valueOfRoute } from "./route.ts";
import type { ContentFunction, Site } from "./site.ts";

const EXAMPLE = "get('items/sword#/price')";

export const get: ContentFunction = (call, site) => valueOfRoute(site, routeOfGet(call, site));

export function routeOfGet(call: Call, site: Site): Route {
	const [quoted, extra] = unnamed(call);
	if (quoted?.kind !== "constant" || typeof quoted.value !== "string" || extra) {
		return fail(extra ?? quoted ?? call, `get takes one address in quotes, as in ${EXAMPLE}.`);
	}
	const { spot, path } = recordAddressed(site, quoted, EXAMPLE);
	const { ground, notes } = site;
	const record: Route = {
		places: [spot.place],
		canBeBlank: false,
		follow: () => revisit(ground, spot),
	};
	if (path.length === 0) {
		const whole = () => spotOf(revisit(ground, spot), wholeMember(spot.place), call.name);
		return { ...record, canBeBlank: spot.place.canBeBlank, follow: whole };
	}
	const inPointer = (key: string) => toPointer([key]).slice(1);
	return path.map(String).reduce((route, text, index) => {
		const before = `${addressOf(spot.record)}#${toPointer(path.slice(0, index))}`;
		const span = notes.within(quoted, `${before}/`, inPointer(text));
		const step = { ...span, text, rewrite: (to: string) => escaped(inPointer(to)) };
		return takeStep(site, route, step, before.replace(/#$/, ""));
	}, record);
}
