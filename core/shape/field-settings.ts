import { isList, type Literal, toJson } from "../json/literal.ts";
import { parseLiteral } from "../json/parse.ts";
import { type Result, refuse, succeed } from "../result.ts";
import type { Outline } from "../schema/outline.ts";
import type { Schema } from "../schema/schema.ts";
import { keyInWords } from "../schema/words.ts";
import type { FieldSettings } from "./change.ts";
import { converterTo } from "./convert.ts";
import { isTextual, KIND_LABELS } from "./field-type.ts";
import { fillRequired } from "./fill-required.ts";
import { mentionsOf, reachOfField, writtenOf } from "./mentions.ts";
import { type Aim, isOwn, type Reach, refuseBuiltIn, sharingNote } from "./reach.ts";
import { type FieldReading, limitKeywords, readField } from "./read-field.ts";
import { removeMention } from "./remove-field.ts";
import { ROLE } from "./spot.ts";
import { spotsAt } from "./survey.ts";
import type { Worksheet } from "./worksheet.ts";

/** One keyword to set, or with no value to remove. */
interface Setting {
	readonly keyword: string;
	readonly value: Literal | undefined;
	/** Of the field, or of its entries. */
	readonly outline: Outline;
	readonly isInEntries?: boolean;
}

export function changeSettings(aim: Aim, given: Partial<FieldSettings>, sheet: Worksheet) {
	const key = aim.place.at(-1) ?? "";
	const field = readField(aim);
	const wanted = { ...field.settings, ...given };
	const settings = settingsFor(aim, field, wanted);
	if (!settings.ok) return settings;
	const isRequirementNew = wanted.required !== field.settings.required;
	if (settings.value.length === 0 && !isRequirementNew) return succeed(undefined);
	if (field.owners.length === 0) return refuse(`Give '${key}' a type first: its schema has none.`);
	const reached = reachOfField(aim);
	if (!reached.ok) return reached;

	for (const setting of settings.value) {
		const written = writeSetting(aim, field, setting, sheet);
		if (!written.ok) return written;
	}
	if (isRequirementNew) setRequired(reached.value, key, field, wanted.required, sheet);
	const filler = defaultFor(aim, field, wanted.default);
	const isFillerNew = isRequirementNew || wanted.default !== field.settings.default;
	if (wanted.required && isFillerNew && filler.ok && filler.value !== undefined)
		fillRequired(reached.value, key, filler.value, sheet);
	for (const note of sharingNote(reached.value)) sheet.notes.add(note);
	return succeed(undefined);
}

function settingsFor(aim: Aim, field: FieldReading, wanted: FieldSettings): Result<Setting[]> {
	const { outline, entry, type } = field;
	const isNew = (name: keyof FieldSettings) => wanted[name] !== field.settings[name];
	const ofEntries = { outline: entry, isInEntries: type.isList };
	const text = (typed: string) => typed.trim() || undefined;
	const settings: Setting[] = [];
	if (isNew("label")) {
		const isPlain = wanted.label.trim() === keyInWords(aim.place.at(-1) ?? "");
		settings.push({ keyword: "title", value: isPlain ? undefined : text(wanted.label), outline });
	}
	if (isNew("help")) settings.push({ keyword: "description", value: text(wanted.help), outline });
	if (isNew("unit")) settings.push({ keyword: "x-unit", value: text(wanted.unit), ...ofEntries });

	const isLength = isTextual(type.kind);
	const read = converterTo(aim.survey.compilation, { kind: isLength ? "wholeNumber" : "number" });
	const limits = (["minimum", "maximum"] as const).map((name, i) => ({
		name,
		keyword: limitKeywords(type.kind)[i],
		value: read(wanted[name]).value,
	}));
	for (const { name, keyword, value } of limits) {
		if (keyword === undefined || !isNew(name)) continue;
		if (text(wanted[name]) && (value === undefined || (isLength && Number(toJson(value)) < 0)))
			return refuse(`'${wanted[name]}' is not ${isLength ? "a length" : "a number"}.`);
		settings.push({ keyword, value, ...ofEntries });
	}
	const [least = Number.NaN, most = Number.NaN] = limits.map(({ value }) =>
		value === undefined ? undefined : Number(toJson(value)),
	);
	if (least > most) return refuse("The lower limit is above the upper one.");

	if (!isNew("default")) return succeed(settings);
	const value = defaultFor(aim, field, wanted.default);
	return value.ok
		? succeed([...settings, { keyword: "default", value: value.value, outline }])
		: value;
}

/** A list is typed with commas between its entries, or as JSON. */
function defaultFor({ survey }: Aim, { type, isNullable }: FieldReading, typed: string) {
	if (typed.trim() === "") return succeed(undefined);
	if (typed === "null" && isNullable) return succeed(null);
	const parsed = parseLiteral(typed);
	const isStructured = type.isList || ["group", "curve", "custom"].includes(type.kind);
	const written: Literal = isStructured && parsed.ok ? parsed.value : typed;
	const split = isList(written) ? written : typed.split(",").map((entry) => entry.trim());
	const convert = converterTo(survey.compilation, type);
	const values = (type.isList ? split : [written]).map((entry) => convert(entry).value);
	if (values.every((value) => value !== undefined))
		return succeed(type.isList ? values : values[0]);
	const kind = type.kind === "reference" ? `in ${type.to}` : `a fit for ${KIND_LABELS[type.kind]}`;
	return refuse(`The default, '${typed}', is not ${kind}.`);
}

/** Beside the field's `$ref`, never behind it, where other fields may depend on the definition. */
function writeSetting(aim: Aim, field: FieldReading, setting: Setting, sheet: Worksheet) {
	const { keyword, value, outline, isInEntries } = setting;
	const declarations = field.owners.flatMap(
		({ properties }) => properties.get(aim.place.at(-1) ?? "") ?? [],
	);
	const reachable = isInEntries
		? declarations.flatMap(({ single }) => single.get("items") ?? [])
		: declarations;
	const has = ({ keywords }: Schema) => keywords.has(keyword);
	const behind = outline.schemas.find((schema) => has(schema) && !reachable.includes(schema));
	const isWording = keyword === "title" || keyword === "description";
	const blocker = reachable.length === 0 ? outline.roots[0] : behind;
	if (blocker && !isWording && (reachable.length === 0 || !overrides(setting, blocker))) {
		if (!isOwn(aim.survey, blocker)) return refuseBuiltIn(blocker.file);
		return refuse(
			`Its ${keyword} is set by a definition in ${blocker.file} that other fields may share, and can't be undone here.`,
		);
	}
	const declaring = reachable.filter((schema) => outline.roots.includes(schema) || has(schema));
	const holding = declaring.filter(has);
	for (const schema of holding.length > 0 || value === undefined
		? holding
		: declaring.slice(0, 1)) {
		const isBare = writtenOf(aim.survey, schema) === true && value !== undefined;
		if (isBare) sheet.write(schema.file, schema.path, new Map([[keyword, value]]));
		else sheet.write(schema.file, [...schema.path, keyword], value);
	}
	return succeed(undefined);
}

/** A nearer unit or default wins, but limits add up, so they can only be narrowed. */
function overrides({ keyword, value }: Setting, behind: Schema): boolean {
	if (value === undefined) return false;
	const gap = Number(toJson(value)) - Number(behind.keywords.get(keyword));
	if (keyword.startsWith("min")) return gap >= 0;
	return !keyword.startsWith("max") || gap <= 0;
}

function setRequired(
	reach: Reach,
	key: string,
	field: FieldReading,
	isOn: boolean,
	sheet: Worksheet,
) {
	const holders = spotsAt(reach.chart, reach.place);
	const sure = holders.flatMap((holder) => holder.surely(ROLE.always));
	const sureOwner = field.owners.find((owner) => sure.includes(owner));
	if (isOn) {
		for (const owner of sureOwner ? [sureOwner] : field.owners) {
			const path = [...owner.path, "required"];
			if (owner.keywords.has("required")) sheet.write(owner.file, [...path, "-"], key);
			else sheet.write(owner.file, path, [key]);
		}
		return;
	}
	for (const schema of new Set([...sure, ...field.owners])) {
		const mention = mentionsOf(reach.survey, schema, key).find(
			({ path }) => path[schema.path.length] === "required",
		);
		if (mention) removeMention(reach.survey, schema, mention, sheet);
	}
}
