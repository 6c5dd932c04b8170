// Records and collections that a measure names in quotes.
import type { Collection } from "../../compile/compilation.ts";
import { likelyKey, lookupOf } from "../../compile/lookup.ts";
import { parseAddress } from "../../project/address.ts";
import { closestName, didYouMean } from "../../suggest.ts";
import { fail } from "../fault.ts";
import type { Constant, Span } from "../syntax.ts";
import { escaped } from "../tokens.ts";
import type { Ground } from "./ground.ts";
import { restrictionsOfRecords } from "./members.ts";
import type { Site } from "./site.ts";
import { findSpot, type Spot } from "./spot.ts";

export function collectionNamed({ ground, notes }: Site, name: string, where: Span): Collection {
	const { collections, project } = ground.catalogue;
	const collection = collections.get(name);
	if (!collection) {
		const message = `There is no collection called '${name}'.${didYouMean(closestName(name, collections.keys()))}`;
		fail(where, message, {
			code: "missing-ref",
			isEcho: project?.collectionNames.includes(name) ?? false,
		});
	}
	notes.restrictions.push(...restrictionsOfRecords(ground.rootOf(collection)));
	return collection;
}

/** The record at the start of an address, and the steps of the pointer after it. */
export function recordAddressed(site: Site, quoted: Constant, example: string) {
	const text = String(quoted.value);
	const address = parseAddress(text);
	if (!address.ok) fail(quoted, address.message);
	const { collection: name, id, path } = address.value;
	if (id === undefined) fail(quoted, `This must name a record, as in ${example}.`);
	const { notes } = site;
	const collection = collectionNamed(site, name, notes.within(quoted, "", name));
	const where = notes.within(quoted, `${name}/`, id);
	notes.mentions.push({ ...where, of: { kind: "record", collection: name, id }, rewrite: escaped });
	return { spot: usableRecord(site.ground, [collection], id, where), path };
}

/** The record that a constant gives the id of, in the first of `homes` that has it. */
export function recordCalled(site: Site, constant: Constant, homes: readonly Collection[]): Spot {
	const id = String(constant.value);
	const home = homes.find(({ records }) => records.has(id)) ?? homes[0];
	if (home) {
		const of = { kind: "record", collection: home.name, id } as const;
		site.notes.mentionConstant(constant, of, typeof constant.value === "number");
	}
	return usableRecord(site.ground, homes, id, constant);
}

function usableRecord(ground: Ground, homes: readonly Collection[], id: string, where: Span): Spot {
	const code = "missing-ref";
	const [spot] = homes.flatMap((home) => findSpot(ground, home, id) ?? []);
	if (spot?.record.abstract)
		fail(where, `'${id}' is an abstract base: name a record that extends it.`, { code });
	if (spot?.record.draft)
		fail(where, `'${id}' is still a draft, so a measure can't name it.`, { code });
	if (spot) return spot;
	const lookups = homes.map((home) => lookupOf(ground.catalogue, home, undefined));
	const message = `Nothing in ${homes.map(({ name }) => name).join(" or ")} is called '${id}'.${didYouMean(likelyKey(homes, lookups, id))}`;
	return fail(where, message, { code, isEcho: homes.some(({ complete }) => !complete) });
}

/** Notes the record as read, each time that it is. */
export function revisit({ trails }: Ground, spot: Spot): Spot {
	const { ids, parts } = spot.place.collection;
	trails.note(ids);
	trails.note(parts[spot.seat.part]);
	return spot;
}
