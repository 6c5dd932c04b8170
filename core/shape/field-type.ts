import type { Compilation } from "../compile/compilation.ts";
import { child, type Json, type JsonObject } from "../json/value.ts";
import { allowedTypes, Outline } from "../schema/outline.ts";

export const KIND_LABELS = {
	text: "Text",
	longText: "Long text",
	wholeNumber: "Whole number",
	number: "Number",
	yesNo: "Yes or no",
	choice: "Choice",
	reference: "Reference",
	group: "Group of fields",
	colour: "Colour",
	picture: "Picture",
	file: "File",
	dice: "Dice",
	curve: "Curve",
	/** A union, a map, a list of lists or anything at all: it can be left, or become another kind. */
	custom: "As the schema has it",
} as const;

export type FieldKind = keyof typeof KIND_LABELS;

export interface FieldType {
	readonly kind: FieldKind;
	/** A list of that kind. */
	readonly isList?: boolean;
	readonly choices?: readonly Json[];
	/** The collection that a reference is to. */
	readonly to?: string;
	/** Where a picture or a file is picked from. */
	readonly folder?: string;
}

const HEX_COLOUR = "^#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$";
const CURVE_KEYS = ["points", "interpolation", "after", "round"];

/** Whether one value is of the same type in both, whether or not either is a list of them. */
export function haveSameEntries(a: FieldType, b: FieldType): boolean {
	return (
		a.kind === b.kind &&
		(a.kind !== "reference" || a.to === b.to) &&
		(!isAsset(a.kind) || a.folder === b.folder)
	);
}

export function isAsset(kind: FieldKind): boolean {
	return kind === "picture" || kind === "file";
}

export function isNumeric(kind: FieldKind): boolean {
	return kind === "number" || kind === "wholeNumber";
}

export function isTextual(kind: FieldKind): boolean {
	return kind === "text" || kind === "longText";
}

/** Why a field can't have this type, if it can't. */
export function typeFlaw(
	{ collections }: Compilation,
	key: string,
	type: FieldType,
): string | undefined {
	const { kind, choices = [], to = "", folder } = type;
	if (kind === "choice" && choices.length === 0) return `Give '${key}' at least one choice.`;
	if (kind === "reference" && !collections.has(to))
		return `Choose the collection that '${key}' refers to.`;
	return isAsset(kind) && !folder ? `Name the folder that '${key}' is picked from.` : undefined;
}

/** The keywords for one value of a type, in words that every draft has. */
export function keywordsFor(compilation: Compilation, type: FieldType): JsonObject {
	const { choices = [], to = "", folder = "" } = type;
	switch (type.kind) {
		case "text":
			return { type: "string" };
		case "longText":
			return { type: "string", "x-editor": "long-text" };
		case "wholeNumber":
			return { type: "integer" };
		case "number":
			return { type: "number" };
		case "yesNo":
			return { type: "boolean" };
		case "choice":
			return { enum: [...new Set(choices)] };
		case "reference":
			return { type: hasNumbersForIds(compilation, to) ? "integer" : "string", "x-ref": to };
		case "group":
			return { type: "object", properties: {} };
		case "colour":
			return { type: "string", "x-editor": "color", pattern: HEX_COLOUR };
		case "picture":
			return { type: "string", "x-editor": "image", "x-asset": folder };
		case "file":
			return { type: "string", "x-asset": folder };
		case "dice":
			return { $ref: "muster:dice" };
		case "curve": {
			const parts = CURVE_KEYS.map((key) => [key, { $ref: `muster:curve#/properties/${key}` }]);
			const properties = Object.fromEntries(parts);
			return { type: "object", "x-editor": "curve", required: ["points"], properties };
		}
		case "custom":
			return {};
	}
}

export function hasNumbersForIds({ collections }: Compilation, name: string): boolean {
	const collection = collections.get(name);
	const id = collection?.settings.id;
	const [key, second] = typeof id === "object" ? id : [];
	const records = [...(collection?.records.values() ?? [])].filter(({ abstract }) => !abstract);
	if (key === undefined || second !== undefined || !collection?.recordSchema) return false;
	if (records.length === 0)
		return allowedTypes(Outline.of(collection.recordSchema).member(key))?.join() === "integer";
	return records.every(({ own }) => typeof child(own, key) === "number");
}
