// What the page is told of a collection's shape, and of a change to it.
import type { Json } from "../../../core/json/value.ts";
import type { Problem } from "../../../core/problem.ts";
import type { FieldSettings, Misfit, Place, ShapePreview } from "../../../core/shape/change.ts";
import type { FieldType } from "../../../core/shape/field-type.ts";
import type { ListedField } from "../../../core/shape/list-fields.ts";

export interface FieldsView {
	readonly fields: readonly ListedField[];
	/** Where a record's own fields are: at its root, unless it is a list of groups. */
	readonly root: Place;
}

export interface FieldView {
	readonly type: FieldType;
	readonly settings: FieldSettings;
	/** The keys beside its own. */
	readonly neighbours: readonly string[];
	/** The first of the different values that records have in it. */
	readonly values: readonly Json[];
}

/** The first of many. */
export interface Some<Item> {
	readonly first: readonly Item[];
	readonly count: number;
}

export interface MisfitView extends Omit<Misfit, "holders"> {
	readonly holders: Some<string>;
}

export interface PreviewView extends Omit<ShapePreview, "misfits" | "newProblems"> {
	readonly misfits: Some<MisfitView>;
	/** How many of all the misfits have no remedy yet. */
	readonly unsettled: number;
	readonly newProblems: Some<Problem>;
}
