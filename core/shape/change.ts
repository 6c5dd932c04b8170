// What a designer may ask for, and what they are shown before it is done. All of it is plain data.
import type { FileChange } from "../edit/changes.ts";
import type { Json } from "../json/value.ts";
import type { Problem } from "../problem.ts";
import type { FieldType } from "./field-type.ts";

/** Where a field is, from a record's root. `*` is each entry of a list or a map. */
export type Place = readonly string[];

export const EACH = "*";

/** Limits and the default are as typed; empty is none. On a list, the unit and limits are its entries'. */
export interface FieldSettings {
	readonly label: string;
	readonly help: string;
	readonly unit: string;
	/** Of a number, or of a text's length. */
	readonly minimum: string;
	readonly maximum: string;
	readonly required: boolean;
	readonly default: string;
}

/** With no `from` it adds a choice, and with no `to` it removes one. */
export interface ChoiceEdit {
	readonly from?: Json | undefined;
	readonly to?: Json | undefined;
}

export type ShapeChange = { readonly place: Place } & (
	| { readonly kind: "add"; readonly type: FieldType }
	| { readonly kind: "retype"; readonly type: FieldType }
	| { readonly kind: "rename"; readonly to: string }
	| { readonly kind: "remove" }
	| { readonly kind: "settings"; readonly settings: Partial<FieldSettings> }
	| { readonly kind: "choices"; readonly edits: readonly ChoiceEdit[] }
);

/** What becomes of a value that can't be converted. `nearest` keeps one that has no nearest. */
export type Remedy =
	| { readonly kind: "keep" | "drop" | "nearest" }
	| { readonly kind: "replace"; readonly text: string };

export interface Remedies {
	/** By a misfit's `value`. */
	readonly byValue?: ReadonlyMap<string, Remedy>;
	readonly otherwise?: Remedy | undefined;
}

export interface ShapeRequest {
	readonly collection: string;
	/** Carried out in order, so each names its field as those before have left it. */
	readonly changes: readonly ShapeChange[];
	readonly remedies?: Remedies;
}

/** A value that can't be converted, and all that hold it. */
export interface Misfit {
	/** As JSON. */
	readonly value: string;
	/** Records' addresses, or for a default or an example, its schema's file. */
	readonly holders: readonly string[];
	/** What it could become, with some loss: 2.5 rounded, or the first of a list. As JSON. */
	readonly nearest: string | undefined;
	/** False until it has a remedy that works. Till then it stays as it is. */
	readonly isSettled: boolean;
}

export interface Example {
	readonly record: string;
	/** As JSON, with its key; absent where there is no value. */
	readonly before: string | undefined;
	readonly after: string | undefined;
}

export interface ShapePreview {
	/** How many records' own text changes, by collection. */
	readonly changedRecords: ReadonlyMap<string, number>;
	readonly examples: readonly Example[];
	readonly misfits: readonly Misfit[];
	/** What else follows, in sentences. */
	readonly notes: readonly string[];
	readonly newProblems: readonly Problem[];
	readonly files: readonly string[];
}

export interface ShapePlan {
	readonly preview: ShapePreview;
	readonly changes: FileChange[];
}
