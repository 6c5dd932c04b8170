import type { Path } from "../json/pointer.ts";
import type { Json } from "../json/value.ts";
import type { ReferenceTarget } from "../project/project.ts";

/** What the schema says about one place in a record, as plain data that a form can show. */
export type Field = FieldFacts & FieldShape;

export interface FieldFacts {
	/** From the record's root. */
	readonly path: Path;
	/** The schema's title, or the key put into words. */
	readonly label: string;
	readonly description: string | undefined;
	/** `x-unit` */
	readonly unit: string | undefined;
	/** `x-editor` */
	readonly editor: string | undefined;
	/** `x-asset`: the folder that the value is a path in. */
	readonly asset?: string | undefined;
	readonly required: boolean;
	readonly nullable: boolean;
	readonly default: Json | undefined;
	/** A value to start from, when the designer adds this field. */
	readonly blank: Json;
	/** `x-ref`, or the project's `refs`. */
	readonly reference: ReferenceTarget | undefined;
	/** The forms that a union allows. The rest of the field describes the chosen one. */
	readonly union: Union | undefined;
}

export interface Union {
	readonly branches: readonly { readonly label: string; readonly blank: Json }[];
	readonly chosen: number;
}

export interface Choice {
	readonly value: Json;
	readonly label: string;
	readonly description: string | undefined;
	/** `x-figures`: the fields of the record that go with this choice. */
	readonly figures?: readonly Path[];
}

export type FieldShape =
	| {
			readonly kind: "number";
			readonly integer: boolean;
			readonly minimum: number | undefined;
			readonly maximum: number | undefined;
			readonly step: number | undefined;
	  }
	| { readonly kind: "text" }
	| { readonly kind: "boolean" }
	| { readonly kind: "choice"; readonly choices: readonly Choice[] }
	| {
			readonly kind: "object";
			/** Those that the schema names, present or not, then any others in the value. None while the object is absent and has no default. */
			readonly fields: readonly Field[];
			/** The keys among `fields` that the schema does not name. */
			readonly extraKeys: readonly string[];
			/** A value for a new key, where the designer may add keys. */
			readonly newEntry: Json | undefined;
	  }
	| {
			readonly kind: "list";
			readonly items: readonly Field[];
			/** A value for a new element, where there is room for one. */
			readonly newItem: Json | undefined;
			readonly minItems: number;
			readonly maxItems: number;
			/** All that an element may be, where the schema lists that. */
			readonly choices: readonly Choice[] | undefined;
			/** No two elements may be the same. */
			readonly unique: boolean;
	  }
	/** The schema allows anything here, and there is no value to go by. */
	| { readonly kind: "json" };
