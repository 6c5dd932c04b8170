import { assetFolderOf } from "../../assets/asset-listing.ts";
import { fromPointer, type Path } from "../../json/pointer.ts";
import { child, isArray, isEqual, isObject, type Json } from "../../json/value.ts";
import type { DeclaredReference } from "../../project/project.ts";
import { referenceOf } from "../annotations.ts";
import type { Choice, Field, FieldShape, Union } from "../field.ts";
import { memberLabel, titleOf } from "../labels.ts";
import {
	allowedTypes,
	allowedValues,
	includesValue,
	isForbidden,
	Outline,
	requiredKeys,
} from "../outline.ts";
import { remembered } from "../remember.ts";
import { inPlaceOf, listedBy, reachedFrom, type Schema } from "../schema.ts";
import { type TypeName, typeOf } from "../types.ts";
import { Examiner } from "../validate/examiner.ts";
import { settle } from "../validate/settle.ts";
import { spelt } from "../words.ts";
import { blankOf, blankOfForm } from "./blank.ts";
import { type Form, formsOf, formTaken } from "./forms.ts";
import { rangeOf } from "./range.ts";

interface Place {
	readonly outline: Outline;
	/** Undefined while the field is absent. */
	readonly value: Json | undefined;
	readonly path: Path;
	readonly label: string;
	readonly required: boolean;
	/** An object around it is absent too. */
	readonly isInDefault?: boolean;
}

interface Context {
	readonly refs: readonly DeclaredReference[];
	readonly modulesFor: (slot: string) => readonly string[];
	readonly examiner: Examiner;
}

/** What the schema says of every place in a value, whether or not the value is valid. */
export function describeValue(
	schema: Schema,
	value: Json,
	refs: readonly DeclaredReference[] = [],
	modulesFor: Context["modulesFor"] = () => [],
): Field {
	const outline = Outline.of(schema);
	const root = { outline, value, path: [], label: titleOf(outline) ?? "Record", required: true };
	return describe(root, { refs, modulesFor, examiner: new Examiner() });
}

function describe(place: Place, context: Context): Field {
	const { outline, value, path, label, required } = place;
	// An absent field is described as it would be once added.
	const sample = value ?? blankOf(outline);
	const taken = settle(outline, sample, context.examiner);
	const form = formTaken(outline, taken, sample);
	const isInForm = form.branches.every((branch) => taken.schemas.includes(branch));
	const settled = isInForm ? taken : form.outline;
	const declared = context.refs.find((ref) => isAt(ref.place, path));
	return {
		path,
		label,
		description: outline.text("description") ?? form.outline.text("description"),
		unit: settled.text("x-unit"),
		editor: settled.text("x-editor"),
		asset: assetFolderOf(settled),
		required,
		nullable: allowedTypes(outline)?.includes("null") ?? false,
		default: outline.keyword("default"),
		blank: blankOf(outline),
		reference: declared?.target ?? referenceOf(settled),
		union: unionOf(outline, form),
		...shapeOf({ ...place, outline: settled }, form, context),
	};
}

function isAt(pattern: Path, path: Path): boolean {
	return (
		pattern.length === path.length &&
		pattern.every((step, i) => step === "*" || String(step) === String(path[i]))
	);
}

function unionOf(outline: Outline, chosen: Form): Union | undefined {
	const forms = formsOf(outline);
	if (forms.length < 2) return undefined;
	return {
		branches: forms.map((form) => ({ label: form.label, blank: blankOfForm(form) })),
		chosen: forms.indexOf(chosen),
	};
}

function shapeOf(place: Place, form: Form, context: Context): FieldShape {
	const choices = choicesOf(form.outline) ?? modulesOf(place.outline, context);
	if (choices) return { kind: "choice", choices };
	const type = form.type ?? typeByExample(place.value ?? place.outline.keyword("default"));
	switch (type) {
		case "object":
			return objectShape(place, context);
		case "array":
			return listShape(place, context);
		case "number":
		case "integer": {
			const integer = type === "integer";
			return { kind: "number", integer, ...rangeOf(place.outline, integer) };
		}
		case "string":
			return { kind: "text" };
		case "boolean":
			return { kind: "boolean" };
		default:
			return { kind: "json" };
	}
}

/** That a number happens to be whole doesn't mean that it must be. */
function typeByExample(value: Json | undefined): TypeName | undefined {
	if (value === undefined) return undefined;
	return typeof value === "number" ? "number" : typeOf(value);
}

/** A choice takes its label and help from a branch such as `{ "const": 1, "title": "Easy" }`. */
const choicesOf = remembered((outline: Outline): readonly Choice[] | undefined => {
	const values = allowedValues(outline);
	if (!values) return undefined;
	const branches = [...reachedFrom(outline.schemas, inPlaceOf)].filter(
		(schema) => listedBy(schema)?.length === 1 && !outline.schemas.includes(schema),
	);
	return values
		.filter((value) => value !== null || values.length === 1)
		.map((value) => {
			const branch = branches.find((schema) => isEqual(listedBy(schema)?.[0], value));
			const own = branch ? Outline.of(branch) : Outline.ANYTHING;
			const label = titleOf(own) ?? (typeof value === "string" ? value : spelt(value));
			const figures = own.keyword("x-figures");
			const said = { value, label, description: own.text("description") };
			return isArray(figures) ? { ...said, figures: figures.map(String).map(fromPointer) } : said;
		});
});

function modulesOf(outline: Outline, { modulesFor }: Context): Choice[] | undefined {
	const slot = outline.text("x-module");
	const names = slot === undefined ? [] : modulesFor(slot);
	if (names.length === 0) return undefined;
	return names.map((name) => ({ value: name, label: name, description: undefined }));
}

function objectShape(place: Place, context: Context): FieldShape {
	const { outline, value } = place;
	const present = isObject(value) ? Object.keys(value) : [];
	const required = requiredKeys(outline);
	const named = [...new Set([...outline.namedKeys, ...required])].filter(
		(key) => child(value, key) !== undefined || !isForbidden(outline.member(key)),
	);
	const extraKeys = present.filter((key) => !outline.namedKeys.has(key) && !required.has(key));
	// Only one default deep, since a schema may hold itself.
	const isDefault =
		value === undefined && !place.isInDefault && isObject(outline.keyword("default"));
	const keys = isObject(value) || isDefault ? [...named, ...extraKeys] : [];
	const isFull = outline.numbers("maxProperties").some((most) => present.length >= most);
	return {
		kind: "object",
		fields: keys.map((key) => describeMember(place, key, required.has(key), context)),
		extraKeys,
		newEntry: isFull ? undefined : newEntryOf(outline),
	};
}

/** A schema that names its fields, and says nothing of others, doesn't invite more. */
function newEntryOf(outline: Outline): Json | undefined {
	const offered = outline.schemas.flatMap(({ patternProperties, single }) => [
		...patternProperties.values(),
		single.get("additionalProperties"),
		single.get("unevaluatedProperties"),
	]);
	const open = offered.find((schema) => schema && !schema.never);
	if (open) return blankOf(Outline.of(open));
	const isFree = outline.namedKeys.size === 0 && offered.every((schema) => !schema);
	return isFree ? blankOf(Outline.ANYTHING) : undefined;
}

function listShape(place: Place, context: Context): FieldShape {
	const { outline, value } = place;
	const list = isArray(value) ? value : [];
	const next = outline.member(list.length);
	const isFull = isForbidden(next) || outline.numbers("maxItems").some((n) => list.length >= n);
	const choices = choicesOf(next);
	const unique = outline.keyword("uniqueItems") === true;
	const unused = unique ? choices?.filter(({ value }) => !includesValue(list, value)) : undefined;
	const newItem = unused ? unused[0]?.value : newItemOf(next, list.at(-1));
	return {
		kind: "list",
		items: list.map((_, index) => describeMember(place, index, true, context)),
		newItem: isFull ? undefined : newItem,
		minItems: Math.max(0, ...outline.numbers("minItems")),
		maxItems: Math.min(isForbidden(next) ? list.length : Infinity, ...outline.numbers("maxItems")),
		choices,
		unique,
	};
}

/** Where the schema is silent, the element before is the best guide. */
function newItemOf(outline: Outline, last: Json | undefined): Json {
	return outline === Outline.ANYTHING && last !== undefined ? last : blankOf(outline);
}

function describeMember(parent: Place, step: string | number, required: boolean, context: Context) {
	const place = {
		outline: parent.outline.member(step),
		value: child(parent.value, step),
		path: [...parent.path, step],
		label: memberLabel(parent.outline, step),
		required,
		isInDefault: parent.value === undefined,
	};
	return describe(place, context);
}
