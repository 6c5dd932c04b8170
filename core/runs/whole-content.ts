// What a project's own simulation is given. It may read any collection, named or not.
import type { Content } from "../../sim/generated/content.ts";
import type { Compilation, ContentRecord } from "../compile/compilation.ts";
import { isShipped, withDefaults } from "../compile/records.ts";
import { withId } from "../compile/shipped-id.ts";
import { dependenciesOf } from "../compile/uses.ts";
import { toJson } from "../json/literal.ts";
import { isError, type Problem } from "../problem.ts";
import { addressOf } from "../project/address.ts";
import { PROJECT_FILE } from "../project/project.ts";

/** Each collection as an export gives it to a game, and the drafts that the scenario reaches. */
export function wholeContent(compilation: Compilation, scenario: ContentRecord): Content {
	const reached = new Set(dependenciesOf(compilation, scenario, { bases: false }).map(addressOf));
	const isGiven = (record: ContentRecord) => isShipped(record) || reached.has(addressOf(record));
	return Object.fromEntries(
		[...compilation.collections.values()].map(({ name, settings, records }) => [
			name,
			[...records.values()]
				.filter(isGiven)
				.map((each) => toJson(withId(each, withDefaults(compilation, each), settings.id).literal)),
		]),
	);
}

/** The errors that `wholeContent` could be the worse for. Those of other scenarios are let pass. */
export function errorsInContent(compilation: Compilation, scenario: ContentRecord): Problem[] {
	const scenarioFiles = compilation.collections.get(scenario.collection)?.files ?? [];
	return compilation.problems.filter(isError).filter(({ file, pointer, record }) => {
		if (record !== undefined) return !record.startsWith(`${scenario.collection}/`);
		if (file === PROJECT_FILE) return pointer.startsWith("/collections");
		return !scenarioFiles.includes(file) && !compilation.scripts.has(file);
	});
}
