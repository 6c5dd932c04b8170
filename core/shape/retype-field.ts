import type { Compilation } from "../compile/compilation.ts";
import { literalOf } from "../compile/records.ts";
import { literalAtPath } from "../json/literal.ts";
import { isObject } from "../json/value.ts";
import { type Result, refuse, succeed } from "../result.ts";
import { textsIn } from "../schema/schema.ts";
import { addField } from "./add-field.ts";
import { EACH } from "./change.ts";
import { converterTo } from "./convert.ts";
import { convertSite } from "./convert-sites.ts";
import { type FieldType, haveSameEntries, isAsset, typeFlaw } from "./field-type.ts";
import { noteMeasuresUsing } from "./follow-measures.ts";
import { moveReferencePlaces } from "./follow-settings.ts";
import { reachOfField } from "./mentions.ts";
import { type Aim, chartsReached, isReached, type Reach, sharingNote } from "./reach.ts";
import { readField } from "./read-field.ts";
import { dependenceOn } from "./remove-field.ts";
import { retypeSchemas } from "./retype-schemas.ts";
import { memberSite, type Site, sitesOf } from "./sites.ts";
import type { Worksheet } from "./worksheet.ts";

const KINDS_OF_ID = ["text", "wholeNumber", "choice", "reference"];
const MERGE_NOTE =
	"A group is merged with its base's, as a list was not, so heirs may gain fields in it.";

export function retypeField(aim: Aim, type: FieldType, sheet: Worksheet): Result<unknown> {
	const { compilation } = aim.survey;
	const key = aim.place.at(-1) ?? "";
	const field = readField(aim);
	const keepsEntries = haveSameEntries(field.type, type);
	if (keepsEntries && !field.type.isList === !type.isList) return succeed(undefined);
	const reached = reachOfField(aim);
	if (!reached.ok) return reached;
	const { value: reach } = reached;
	const flaw =
		typeFlaw(compilation, key, type) ?? idFlaw(reach, key, type) ?? dependenceOn(reach, key);
	if (flaw !== undefined) return refuse(flaw);
	const hasOwnEntries = field.outline.roots.some(({ single }) => single.has("items"));
	if (keepsEntries && field.type.isList && field.entry.roots.length > 0 && !hasOwnEntries)
		return refuse(`The entries of '${key}' are set by a definition that other fields may share.`);

	moveReferencePlaces(reach, key, sheet, (place, depth) => {
		if (!keepsEntries) return undefined;
		if (type.isList) return place.toSpliced(depth + 1, 0, EACH);
		return place[depth + 1] === EACH ? place.toSpliced(depth + 1, 1) : place;
	});
	noteMeasuresUsing(reach, key, sheet);
	if (field.owners.length === 0) return addField(aim, type, sheet);

	if (isAsset(type.kind) && !keepsEntries && !compilation.assets.has(type.folder ?? ""))
		sheet.notes.add(`The paths are checked against ${type.folder} once this is saved.`);
	const keepsNull = field.isNullable && type.kind !== "dice";
	const convert = converterTo(compilation, keepsEntries ? { kind: "custom" } : type);
	const conversion = { convert, type, keepsNull };
	const isOfGroups = keepsEntries && ["group", "custom", "curve"].includes(type.kind);
	for (const holder of sitesOf(reach)) {
		const site = memberSite(holder, key);
		if (!site) continue;
		const whole = isOfGroups && type.isList ? withInherited(compilation, site) : undefined;
		if (whole) sheet.replace(site, [whole]);
		else convertSite(site, conversion, sheet);
		if (isOfGroups && !type.isList && site.record?.base) sheet.notes.add(MERGE_NOTE);
	}
	retypeSchemas(reach, key, { field, keepsEntries, ...conversion }, sheet);
	for (const note of sharingNote(reach)) sheet.notes.add(note);
	return succeed(undefined);
}

/** A list replaces its base's, where a group was merged with it. So it takes in what it inherited. */
function withInherited(compilation: Compilation, { record, path, value }: Site) {
	if (!record?.base || !isObject(value)) return undefined;
	return literalAtPath(literalOf(compilation, record), path.slice(record.path.length));
}

function idFlaw(reach: Reach, key: string, type: FieldType): string | undefined {
	if (!type.isList && KINDS_OF_ID.includes(type.kind)) return undefined;
	const identified = chartsReached(reach).find(
		(chart) => isReached(reach, chart, []) && textsIn(chart.collection.settings.id).includes(key),
	);
	if (!identified) return undefined;
	return `'${key}' is the id of ${identified.collection.name}, and an id is one text or whole number.`;
}
