import type { LiteralMap } from "../../json/literal.ts";
import { kindsOf, likenessOf, sortSamples, valuesByKey } from "./samples.ts";

/** As a programmer would name a field. */
const FIELD_NAME = /^[$@_]?\p{L}[\p{L}\p{N}_-]*$/u;
const WHOLE_NUMBER = /^-?\d+$/;

/** Nobody writes an object with more fields than this, all of one kind. */
const MOST_FIELDS = 40;
/** Below this likeness, objects have too few keys in common for those to be fields. */
const SCATTERED = 0.25;
const ALIKE = 0.6;

/** Whether these objects' keys are data (ids, numbers, phrases), and not the names of fields. */
export function areMaps(objects: readonly LiteralMap[]): boolean {
	const byKey = valuesByKey(objects);
	const keys = [...byKey.keys()];
	if (keys.length === 0 || objects.every((object) => object.has("id"))) return false;
	if (keys.every((key) => WHOLE_NUMBER.test(key))) return true;

	const values = [...byKey.values()].flat();
	if (kindsOf(values).size > 1) return false;
	const inner = sortSamples(values).objects;
	if (inner.length > 1 && likenessOf(inner) < ALIKE) return false;

	const filled = objects.filter(({ size }) => size > 0);
	const likeness = likenessOf(filled);
	if (filled.length >= 3 && keys.length >= 5 && likeness < SCATTERED) return true;
	if (keys.length > MOST_FIELDS) return true;
	if (likeness >= ALIKE) return false;
	if (inner.length > 0 && keys.length >= 4) return true;
	return keys.length >= 3 && keys.filter((key) => !FIELD_NAME.test(key)).length * 2 > keys.length;
}

export function hasNumberKeys(objects: readonly LiteralMap[]): boolean {
	return objects.every((object) => [...object.keys()].every((key) => WHOLE_NUMBER.test(key)));
}
