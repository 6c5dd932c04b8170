import { valueAt } from "../json/pointer.ts";
import { children } from "../json/value.ts";
import { type Result, refuse } from "../result.ts";
import { inPlaceOf, reachedFrom, requiredBy, type Schema } from "../schema/schema.ts";
import { tagsOf } from "../schema/validate/union.ts";
import { noteMeasuresUsing } from "./follow-measures.ts";
import { followInSettings } from "./follow-settings.ts";
import { type Mention, mentionsOf, pointersInto, reachOfField, writtenOf } from "./mentions.ts";
import { type Aim, isOwn, type Reach, sharingNote } from "./reach.ts";
import { memberSite, sitesOf } from "./sites.ts";
import { ROLE } from "./spot.ts";
import type { Survey } from "./survey.ts";
import type { Worksheet } from "./worksheet.ts";

export function removeField(aim: Aim, sheet: Worksheet): Result<unknown> {
	const key = aim.place.at(-1) ?? "";
	const reached = reachOfField(aim);
	if (!reached.ok) return reached;
	const { value: reach } = reached;
	const flaw = dependenceOn(reach, key) ?? dropRules(reach, key, sheet);
	if (flaw !== undefined) return refuse(flaw);

	for (const holder of sitesOf(reach)) {
		const site = memberSite(holder, key);
		if (site) sheet.replace(site, undefined);
	}
	for (const schema of reach.schemas) {
		for (const mention of mentionsOf(aim.survey, schema, key))
			removeMention(aim.survey, schema, mention, sheet);
	}
	for (const note of sharingNote(reach)) sheet.notes.add(note);
	noteMeasuresUsing(reach, key, sheet);
	return followInSettings(reach, key, undefined, sheet);
}

/** Why the schema can't do without a field as it is, if it can't. */
export function dependenceOn(reach: Reach, key: string): string | undefined {
	const [pointer] = pointersInto(reach, key);
	if (pointer)
		return `Another field in ${pointer.file} takes its definition from '${key}'. Change that one first.`;
	if (!isTag(reach, key)) return undefined;
	return `'${key}' tells which form a record takes, so it has to stay a choice.`;
}

/** Whether its value picks the branch of a union. */
export function isTag({ spots }: Reach, key: string): boolean {
	const tellsApart = (branches: readonly Schema[]) => {
		const tags = branches.flatMap((branch) => tagsOf(branch).get(key)?.join() ?? []);
		return new Set(tags).size > 1;
	};
	const schemas = spots.flatMap(({ describers }) => describers);
	return schemas.some(({ anyOf, oneOf }) => tellsApart(anyOf) || tellsApart(oneOf));
}

/** Draft-04 allows no empty list of keys, so a list goes with its last entry. */
export function removeMention(survey: Survey, schema: Schema, mention: Mention, sheet: Worksheet) {
	const holder = mention.path.slice(0, -1);
	const siblings = children(valueAt(writtenOf(survey, schema), holder.slice(schema.path.length)));
	const isLast = siblings.length === 1 && holder.at(-1) !== "properties";
	sheet.write(schema.file, isLast ? holder : mention.path, undefined);
}

/** A test that lost a field would ask another question, so it goes whole. Gives a reason if it can't. */
function dropRules({ survey, spots }: Reach, key: string, sheet: Worksheet): string | undefined {
	const within = (...roots: (Schema | undefined)[]) => [
		...reachedFrom(
			roots.filter((root) => root !== undefined),
			inPlaceOf,
		),
	];
	const reads = (test: Schema | undefined) =>
		within(test).some((schema) => mentionsOf(survey, schema, key).length > 0);
	const drop = (schema: Schema, ...steps: (string | number)[]) => {
		sheet.write(schema.file, [...schema.path, ...steps], undefined);
		sheet.notes.add(`A rule in ${schema.file} that depends on '${key}' goes with it.`);
	};
	for (const spot of spots) {
		const settled = new Set(
			spot.surely(ROLE.always).flatMap(({ properties }) => [...properties.keys()]),
		);
		for (const schema of spot.describers.filter((each) => isOwn(survey, each))) {
			const { single } = schema;
			const isDecider = reads(single.get("if"));
			const outcomes = isDecider ? [single.get("then"), single.get("else")] : [];
			const dependent = within(...outcomes, schema.dependentSchemas.get(key))
				.flatMap(({ properties }) => [...properties.keys()])
				.find((other) => other !== key && !settled.has(other));
			if (dependent !== undefined)
				return `'${key}' decides whether a record has '${dependent}'. Remove that one first.`;
			for (const keyword of ["if", "then", "else"] as const)
				if (isDecider && single.has(keyword)) drop(schema, keyword);
			if (reads(single.get("not"))) drop(schema, "not");
			for (const keyword of ["anyOf", "oneOf"] as const) {
				const index = schema[keyword].findIndex((branch) => onlyAsksFor(survey, branch, key));
				if (index >= 0) drop(schema, keyword, ...(schema[keyword].length > 1 ? [index] : []));
			}
		}
	}
	return undefined;
}

function onlyAsksFor(survey: Survey, branch: Schema, key: string): boolean {
	return children(writtenOf(survey, branch)).length === 1 && requiredBy(branch).includes(key);
}
