import type { Ajv2020 } from "ajv/dist/2020.js";
import type { Json } from "../../json/value.ts";
import type { Fault } from "../../problem.ts";
import { bundleSchema } from "../bundle.ts";
import { getOrAdd, remembered } from "../remember.ts";
import type { Schema } from "../schema.ts";
import { createAjv } from "./ajv.ts";
import { suitsAjv } from "./ajv-fitness.ts";
import { explain } from "./explain.ts";

type Validator = (value: Json) => boolean;

/** Compiled validators. They are kept by their schema's text, so they outlive a library. */
export interface ValidatorCache {
	/** None for a schema that Ajv would misjudge or stall on. */
	readonly validatorFor: (schema: Schema) => Validator | undefined;
}

export function createValidatorCache(): ValidatorCache {
	const byText = new Map<string, Validator>();
	let ajv: Ajv2020 | undefined;
	return {
		validatorFor: remembered((schema: Schema) => {
			if (!suitsAjv(schema)) return undefined;
			const bundle = bundleSchema(schema);
			return getOrAdd(byText, JSON.stringify(bundle), () => {
				ajv ??= createAjv();
				return ajv.compile(bundle);
			});
		}),
	};
}

const NO_FAULTS: readonly Fault[] = [];

/** One fault for each mistake, in designers' words. Ajv passes a sound value at full speed. */
export function validate(schema: Schema, value: Json, cache: ValidatorCache): readonly Fault[] {
	return cache.validatorFor(schema)?.(value) ? NO_FAULTS : explain(schema, value);
}
