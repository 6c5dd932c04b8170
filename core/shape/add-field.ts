import { type Result, refuse, succeed } from "../result.ts";
import { partsOf, reachedFrom, type Schema } from "../schema/schema.ts";
import { admitsType } from "../schema/types.ts";
import { converterTo } from "./convert.ts";
import { convertSite } from "./convert-sites.ts";
import { type FieldType, keywordsFor, typeFlaw } from "./field-type.ts";
import { derivedNamesake } from "./follow-measures.ts";
import { writtenOf } from "./mentions.ts";
import { type Aim, isOwn, reachOf, refuseBuiltIn, sharingNote } from "./reach.ts";
import { keyFlaw } from "./rename-field.ts";
import { memberSite, sitesOf } from "./sites.ts";
import { originOf, ROLE } from "./spot.ts";
import { placeInWords, type Survey, spotsAt } from "./survey.ts";
import type { Worksheet } from "./worksheet.ts";

/** Records may have values under its key already, which the schema did not name: they are converted. */
export function addField(aim: Aim, type: FieldType, sheet: Worksheet): Result<unknown> {
	const { survey, chart } = aim;
	const [key = "", place] = [aim.place.at(-1), aim.place.slice(0, -1)];
	const flaw = keyFlaw(key) ?? typeFlaw(survey.compilation, key, type);
	if (flaw !== undefined) return refuse(flaw);
	const holders = spotsAt(chart, place);
	const roots = holders.flatMap(({ roots }) =>
		[...roots].filter(([, role]) => role <= ROLE.branch),
	);
	const hosts = new Set(roots.flatMap(([root]) => hostsUnder(survey, root)));
	if (hosts.size === 0) {
		const [root] = roots[0] ?? [];
		if (root && !isOwn(survey, root)) return refuseBuiltIn(root.file);
		const what = placeInWords(place) || `A record of ${chart.collection.name}`;
		return refuse(
			`${what} is not a group of fields in its schema, so no field can be added to it.`,
		);
	}
	// Each schema that refuses unknown keys has to be told of the new one.
	const closed = new Set(holders.flatMap(({ describers }) => describers.filter(isClosed)));
	const reached = reachOf({ ...aim, place }, (schema) => hosts.has(schema) || closed.has(schema));
	if (!reached.ok) return reached;
	const { value: reach } = reached;
	if (reach.spots.some(({ namedKeys }) => namedKeys.includes(key)))
		return refuse(`There is already a field called '${key}'.`);
	const namesake = derivedNamesake(reach, key);
	if (namesake) return refuse(namesake);

	const one = keywordsFor(survey.compilation, type);
	const declaration = type.isList ? { type: "array", items: one } : one;
	for (const schema of reach.schemas) {
		const value = hosts.has(schema) ? declaration : {};
		if (writtenOf(survey, schema) === true)
			sheet.write(schema.file, schema.path, { properties: { [key]: value } });
		else sheet.write(schema.file, [...schema.path, "properties", key], value);
	}
	const conversion = { convert: converterTo(survey.compilation, type), type, keepsNull: false };
	for (const holder of sitesOf(reach)) {
		const site = memberSite(holder, key);
		if (site) convertSite(site, conversion, sheet);
	}
	for (const note of sharingNote(reach)) sheet.notes.add(note);
	return succeed(undefined);
}

/** Where a new field is declared: beside the others, in the definition that the fewest places share. */
function hostsUnder(survey: Survey, root: Schema): Schema[] {
	if (!admitsType(root, "object")) return [];
	const parts = [...reachedFrom([root], partsOf)];
	const own = parts.filter((part) => isOwn(survey, part));
	const withFields = own.filter(({ properties }) => properties.size > 0);
	const branches = own.flatMap(({ anyOf, oneOf }) => [...anyOf, ...oneOf]);
	if (withFields.length === 0 && branches.length > 0)
		return branches.flatMap((branch) => hostsUnder(survey, branch));
	const isShared = (schema: Schema) => usersOf(survey, schema) > usersOf(survey, root);
	const host =
		withFields.find(isClosed) ??
		withFields.find((schema) => !isShared(schema)) ??
		(root.allOf.length > 0 ? own[0] : withFields[0]) ??
		own.at(-1);
	return host ? [host] : [];
}

function usersOf({ charts }: Survey, schema: Schema): number {
	const spots = [...charts.values()].flatMap(({ places }) => [...places.keys()]);
	return spots.filter(({ schemas }) => schemas.some((it) => originOf(it) === originOf(schema)))
		.length;
}

function isClosed({ single }: Schema): boolean {
	return single.get("additionalProperties")?.never ?? false;
}
