import type { Compilation, ContentRecord } from "../../core/compile/compilation.ts";
import { fieldsOf, isShipped } from "../../core/compile/records.ts";
import { dependenciesOf } from "../../core/compile/uses.ts";
import { fieldsWithEditors } from "../editors/field-with-editor.ts";
import { recordsOf, scenariosOf } from "./naming.ts";

/** In these, a newcomer's first drag changes the play. */
const MOST_INVITING = ["ranges", "formation"];

/** More, listed in the tree, would push the other collections out of sight. */
const MOST_UNFOLDED = 25;

/** What a project opens on: a record of its first scenario that has one of `editors`, if there is one. */
export function firstRecord(
	compilation: Compilation,
	editors: readonly string[],
): ContentRecord | undefined {
	const [scenario] = scenariosOf(compilation);
	if (!scenario) return firstOfFew(compilation);
	const used = dependenciesOf(compilation, scenario).filter(isShipped);
	const firstWith = (wanted: readonly string[]) =>
		used.find((record) => fieldsWithEditors(fieldsOf(compilation, record), wanted).length > 0);
	return firstWith(MOST_INVITING) ?? firstWith(editors) ?? scenario;
}

/** None where a grid gives the better first look. */
function firstOfFew(compilation: Compilation): ContentRecord | undefined {
	const lists = [...compilation.collections.keys()].map((name) => recordsOf(compilation, name));
	const [first = [], second] = lists.filter(({ length }) => length > 0);
	return second && first.length > MOST_UNFOLDED ? undefined : first[0];
}
