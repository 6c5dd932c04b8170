import { expect } from "vitest";
import { toPointer } from "../../../core/json/pointer.ts";
import { createValidatorCache, loadSchemas, validate } from "../../../core/schema/index.ts";

export const DRAFT_04 = "http://json-schema.org/draft-04/schema#";
export const DRAFT_2019 = "https://json-schema.org/draft/2019-09/schema";
export const DRAFT_2020 = "https://json-schema.org/draft/2020-12/schema";

// Ajv sees every value, as in a large project. The examiner alone is compared with it elsewhere.
const cache = createValidatorCache({ examineFirst: 0 });

export function libraryOf(files) {
	return loadSchemas(new Map(Object.entries(files)));
}

/** The schema in `main.json`, which must have no errors. */
export function schemaOf(document, otherFiles = {}) {
	const library = libraryOf({ "main.json": document, ...otherFiles });
	expect(library.faults.filter((fault) => fault.severity !== "warning")).toEqual([]);
	return library.schema("main.json")!;
}

export function faultsIn(schema, value) {
	return validate(schema, value, cache);
}

/** Which of the values are valid. */
export function verdicts(schema, ...values) {
	return values.map((value) => faultsIn(schema, value).length === 0);
}

/** Each fault as "pointer: message", with "(key)" after the pointer of one that is at a key. */
export function told(faults) {
	return faults.map((f) => `${toPointer(f.path)}${f.atKey ? " (key)" : ""}: ${f.message}`);
}

export function object(properties, more = {}) {
	return { type: "object", properties, additionalProperties: false, ...more };
}
