import type { Path } from "../../json/pointer.ts";
import { child, type Json } from "../../json/value.ts";
import type { DeclaredReference } from "../../project/project.ts";
import type { Field, FieldFacts } from "../field.ts";
import { memberLabel } from "../labels.ts";
import type { Outline } from "../outline.ts";
import type { Examiner } from "../validate/examiner.ts";

/** A place in a value, on its way to being a field. */
export interface Place {
	readonly outline: Outline;
	/** Undefined while the field is absent. */
	readonly value: Json | undefined;
	readonly path: Path;
	readonly label: string;
	readonly required: boolean;
	/** An object around it is absent too. */
	readonly isInDefault?: boolean;
	/** What the object or list around it says of all that it holds. */
	readonly given?: Partial<Pick<FieldFacts, "readOnly" | "reference" | "asset" | "editor">>;
}

export interface Context {
	readonly refs: readonly DeclaredReference[];
	readonly modulesFor: (slot: string) => readonly string[];
	readonly examiner: Examiner;
	describe(place: Place): Field;
}

/** The place of a property or an element. `parent.given` is what it hands down. */
export function placeIn(parent: Place, step: string | number, required: boolean): Place {
	return {
		outline: parent.outline.member(step),
		value: child(parent.value, step),
		path: [...parent.path, step],
		label: memberLabel(parent.outline, step),
		required,
		isInDefault: parent.value === undefined,
		given: parent.given,
	};
}
