import { type Literal, type LiteralMap, propertiesOf } from "../json/literal.ts";
import { valueAt } from "../json/pointer.ts";
import { type Result, refuse, succeed } from "../result.ts";
import { type Schema, textsIn } from "../schema/schema.ts";
import { possibleTypes } from "../schema/types.ts";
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
import { redeclared } from "./redeclare.ts";
import { dependenceOn } from "./remove-field.ts";
import { memberSite, sitesOf, valuesIn } from "./sites.ts";
import type { Worksheet } from "./worksheet.ts";

const KINDS_OF_ID = ["text", "wholeNumber", "choice", "reference"];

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
	for (const holder of sitesOf(reach)) {
		const site = memberSite(holder, key);
		if (site) convertSite(site, conversion, sheet);
	}
	const describers = new Set(reach.spots.flatMap((spot) => spot.describers));
	for (const owner of reach.schemas) {
		const schema = owner.properties.get(key);
		const file = compilation.schemaFiles.get(owner.file);
		if (!schema || !file || schema.never) continue;
		const isDeclaration =
			describers.has(owner) &&
			(field.outline.roots.includes(schema) || possibleTypes(schema) !== undefined);
		const written = file.literalAt(schema.path);
		const keywords = isDeclaration
			? redeclared(compilation, written, field, { type, keepsEntries, keepsNull })
			: undefined;
		if (keywords) rewrite(schema, propertiesOf(written), keywords, sheet);
		for (const path of valuesIn(schema)) {
			const keyword = String(path[schema.path.length]);
			const value = valueAt(file.value, path);
			if (value === undefined || (keywords && ["const", "enum"].includes(keyword))) continue;
			convertSite({ file, path, value, record: undefined, around: undefined }, conversion, sheet);
		}
	}
	for (const note of sharingNote(reach)) sheet.notes.add(note);
	return succeed(undefined);
}

/** Keyword by keyword, so that the others keep their text and their comments. */
function rewrite(schema: Schema, old: LiteralMap | undefined, now: LiteralMap, sheet: Worksheet) {
	if (!old) return sheet.write(schema.file, schema.path, now);
	for (const keyword of new Set([...now.keys(), ...old.keys()])) {
		const value: Literal | undefined = now.get(keyword);
		if (value !== old.get(keyword)) sheet.write(schema.file, [...schema.path, keyword], value);
	}
}

function idFlaw(reach: Reach, key: string, type: FieldType): string | undefined {
	if (!type.isList && KINDS_OF_ID.includes(type.kind)) return undefined;
	const identified = chartsReached(reach).find(
		(chart) => isReached(reach, chart, []) && textsIn(chart.collection.settings.id).includes(key),
	);
	if (!identified) return undefined;
	return `'${key}' is the id of ${identified.collection.name}, and an id is one text or whole number.`;
}
