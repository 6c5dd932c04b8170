import { toJson } from "../json/literal.ts";
import { refuse, succeed } from "../result.ts";
import type { Schema } from "../schema/schema.ts";
import type { FieldSettings } from "./change.ts";
import { fillRequired } from "./fill-required.ts";
import { mentionsOf, reachOfField, writtenOf } from "./mentions.ts";
import { type Aim, isOwn, type Reach, refuseBuiltIn, sharingNote } from "./reach.ts";
import { type FieldReading, readField } from "./read-field.ts";
import { removeMention } from "./remove-field.ts";
import { ROLE } from "./spot.ts";
import { spotsAt } from "./survey.ts";
import { defaultFor, type Setting, settingsFor } from "./typed-settings.ts";
import type { Worksheet } from "./worksheet.ts";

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
	const targets = holding.length > 0 || value === undefined ? holding : declaring.slice(0, 1);
	for (const schema of targets) {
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
