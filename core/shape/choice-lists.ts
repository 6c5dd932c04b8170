// The choices as schemas list them: in an `enum`, or as a union with a `const` in each branch.
import { isEqual, type Json } from "../json/value.ts";
import { includesValue } from "../schema/outline.ts";
import { listedBy, type Schema } from "../schema/schema.ts";
import type { ChoiceEdit } from "./change.ts";
import type { Reach } from "./reach.ts";
import { retitle } from "./rename-field.ts";
import { ROLE } from "./spot.ts";
import { spotsAt } from "./survey.ts";
import type { Worksheet } from "./worksheet.ts";

export function choicesAfter(choices: readonly Json[], edits: readonly ChoiceEdit[]): Json[] {
	const kept = fatesOf(choices, edits).filter((value) => value !== undefined);
	return [...kept, ...addedTo(kept, edits)];
}

export function rewriteLists(reach: Reach, edits: readonly ChoiceEdit[], sheet: Worksheet): void {
	// A condition, or a list that narrows the choices in some cases, is given no new ones.
	const full = new Set(
		spotsAt(reach.chart, reach.place).flatMap((spot) => {
			const sure = spot.surely(ROLE.always);
			return sure.some((it) => listedBy(it) ?? unionIn(it)) ? sure : spot.describers;
		}),
	);
	const editsFor = (schema: Schema) =>
		full.has(schema) ? edits : edits.filter(({ from }) => from !== undefined);
	const branches = new Set<Schema>();
	for (const schema of new Set(reach.spots.flatMap(({ schemas }) => schemas))) {
		const keyword = unionIn(schema);
		if (!keyword) continue;
		for (const branch of schema[keyword]) branches.add(branch);
		rewriteUnion(schema, keyword, editsFor(schema), sheet);
	}
	for (const schema of reach.schemas)
		if (!branches.has(schema)) rewriteList(schema, editsFor(schema), sheet);
}

/** What each choice becomes: none if it is removed, or joins one that stays or comes earlier. */
function fatesOf(choices: readonly Json[], edits: readonly ChoiceEdit[]): (Json | undefined)[] {
	const editOf = (choice: Json) => edits.find(({ from }) => isEqual(from, choice));
	const staying = choices.filter((choice) => !editOf(choice));
	const taken: Json[] = [];
	return choices.map((choice) => {
		const edit = editOf(choice);
		const value = edit ? edit.to : choice;
		if (value === undefined || includesValue(taken, value)) return undefined;
		if (edit && includesValue(staying, value)) return undefined;
		taken.push(value);
		return value;
	});
}

function addedTo(fates: readonly (Json | undefined)[], edits: readonly ChoiceEdit[]): Json[] {
	const added = edits.flatMap(({ from, to }) =>
		from === undefined && to !== undefined ? [to] : [],
	);
	return [...new Set(added)].filter((value) => !fates.some((fate) => isEqual(fate, value)));
}

/** A list that would be left empty stays: it is in a condition, which can no longer hold. */
function rewriteList(schema: Schema, edits: readonly ChoiceEdit[], sheet: Worksheet): void {
	const { file, path, keywords } = schema;
	const choices = listedBy(schema) ?? [];
	const after = choicesAfter(choices, edits);
	if (after.length === 0) return;
	if (keywords.has("const")) {
		sheet.write(file, [...path, "const"], after.length === 1 ? after[0] : undefined);
		if (after.length > 1) sheet.write(file, [...path, "enum"], after);
		return;
	}
	const fates = fatesOf(choices, edits);
	for (const [i, fate] of fates.entries())
		if (!isEqual(fate, choices[i])) sheet.write(file, [...path, "enum", i], fate);
	for (const value of addedTo(fates, edits)) sheet.write(file, [...path, "enum", "-"], value);
}

function rewriteUnion(
	schema: Schema,
	keyword: "anyOf" | "oneOf",
	edits: readonly ChoiceEdit[],
	sheet: Worksheet,
): void {
	const branches = schema[keyword];
	const choices = branches.flatMap((branch) => listedBy(branch) ?? []);
	const fates = fatesOf(choices, edits);
	for (const [i, branch] of branches.entries()) {
		const [from, to] = [choices[i], fates[i]];
		if (to === undefined) sheet.write(branch.file, branch.path, undefined);
		if (to === undefined || isEqual(from, to)) continue;
		rewriteList(branch, [{ from, to }], sheet);
		retitle(branch, String(from), String(to), sheet);
	}
	const hasConst = branches.some(({ keywords }) => keywords.has("const"));
	for (const value of addedTo(fates, edits)) {
		const branch: Json = hasConst ? { const: value } : { enum: [value] };
		sheet.write(schema.file, [...schema.path, keyword, "-"], branch);
	}
}

function unionIn(schema: Schema): "anyOf" | "oneOf" | undefined {
	return (["oneOf", "anyOf"] as const).find(
		(keyword) =>
			schema[keyword].length > 0 &&
			schema[keyword].every((branch) => listedBy(branch)?.length === 1),
	);
}
