// Where schemas name a field.
import { fromPointer, type Path, startsWith, toPointer, valueAt } from "../json/pointer.ts";
import { child, children, isArray, type Json } from "../json/value.ts";
import type { Result } from "../result.ts";
import { splitReference } from "../schema/load/uri.ts";
import type { Schema } from "../schema/schema.ts";
import { type Aim, type Reach, reachOf } from "./reach.ts";
import type { Survey } from "./survey.ts";

export interface Mention {
	/** In the schema's file. */
	readonly path: Path;
	/** It is the key at that path; otherwise it is an entry of a list of keys. */
	readonly isKey: boolean;
}

const KEYED_BY_FIELD = ["properties", "dependentRequired", "dependentSchemas", "dependencies"];

/** The objects that hold a field, and all others that a definition which names it describes. */
export function reachOfField(aim: Aim): Result<Reach> {
	const key = aim.place.at(-1) ?? "";
	const holder = { ...aim, place: aim.place.slice(0, -1) };
	return reachOf(holder, (schema) => mentionsOf(aim.survey, schema, key).length > 0);
}

/** A schema as its file has it, in its own draft. */
export function writtenOf({ compilation }: Survey, schema: Schema): Json | undefined {
	const file = compilation.schemaFiles.get(schema.file);
	if (file) return valueAt(file.value, schema.path);
	const properties = Object.fromEntries([...schema.properties.keys()].map((key) => [key, true]));
	return { ...Object.fromEntries(schema.keywords), properties };
}

export function mentionsOf(survey: Survey, schema: Schema, key: string): Mention[] {
	const written = writtenOf(survey, schema);
	const needs = ["dependentRequired", "dependencies"].flatMap((keyword) =>
		children(child(written, keyword)).map(([other]) => [keyword, other]),
	);
	const asEntries = [["required"], ["propertyNames", "enum"], ...needs].flatMap((steps) => {
		const list = valueAt(written, steps);
		const index = isArray(list) ? list.indexOf(key) : -1;
		return index < 0 ? [] : { path: [...schema.path, ...steps, index], isKey: false };
	});
	const asKeys = KEYED_BY_FIELD.filter(
		(keyword) => valueAt(written, [keyword, key]) !== undefined,
	).map((keyword) => ({ path: [...schema.path, keyword, key], isKey: true }));
	return [...asKeys, ...asEntries];
}

/** Every schema of the project's own that a collection uses. */
export function ownSchemas({ charts, compilation }: Survey): Schema[] {
	const spots = [...charts.values()].flatMap(({ places }) => [...places.keys()]);
	const all = new Set(spots.flatMap(({ schemas, keys }) => [...schemas, ...keys.schemas]));
	return [...all].filter(({ file }) => compilation.schemaFiles.has(file));
}

/** The `$ref`s that lead through a field's key, such as `#/properties/health`. */
export function pointersInto({ survey, schemas: owners }: Reach, key: string) {
	return ownSchemas(survey).flatMap((schema) => {
		const [target, text] = [schema.ref, child(writtenOf(survey, schema), "$ref")];
		if (!target || typeof text !== "string") return [];
		const { address, fragment } = splitReference(text);
		const steps = fragment.startsWith("/") ? fromPointer(fragment) : [];
		// A pointer may start from a part of its file, so it is lined up by its end.
		const indexes = owners
			.filter(({ file }) => file === target.file)
			.filter(({ path }) => startsWith(target.path, [...path, "properties", key]))
			.map(({ path }) => steps.length - target.path.length + path.length + 1)
			.filter((index) => index >= 0);
		const renamed = (to: string) => {
			const pointer = toPointer(steps.map((step, i) => (indexes.includes(i) ? to : step)));
			return `${address}#${pointer.replace(/[%# ]/g, encodeURIComponent)}`;
		};
		const path = [...schema.path, "$ref"];
		return indexes.length > 0 ? { file: schema.file, path, renamed } : [];
	});
}
