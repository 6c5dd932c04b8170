import { modulesNamedIn } from "../compile/check-modules.ts";
import type { Compilation, ContentRecord } from "../compile/compilation.ts";
import { withDefaults } from "../compile/records.ts";
import { dependenciesOf } from "../compile/uses.ts";
import { toPointer } from "../json/pointer.ts";
import { child } from "../json/value.ts";
import { isError, type Problem } from "../problem.ts";
import {
	type ModuleSettings,
	PROJECT_FILE,
	type ScriptSettings,
	type SimulationSettings,
} from "../project/project.ts";

/** The simulation of the scenario's kind, if that is the project's own. */
export function ownKindOf(
	{ project }: Compilation,
	scenario: ContentRecord,
): SimulationSettings | undefined {
	return project?.simulations.find(({ kind }) => kind === child(scenario.value, "kind"));
}

/**
 * The project's own modules that the scenario names, or any record that it reaches. A project's
 * own simulation may field any agent, so it needs them all.
 */
export function ownModulesOf(
	compilation: Compilation,
	scenario: ContentRecord,
): readonly ModuleSettings[] {
	const declared = compilation.project?.modules ?? [];
	if (ownKindOf(compilation, scenario)) return declared;
	const named = dependenciesOf(compilation, scenario, { bases: false }).flatMap((record) => {
		const schema = compilation.collections.get(record.collection)?.recordSchema;
		return schema ? modulesNamedIn(schema, withDefaults(compilation, record)) : [];
	});
	return declared.filter((own) =>
		named.some(({ slot, name }) => slot === own.slot && name === own.name),
	);
}

export function errorsInSetting({ problems }: Compilation, { setting }: ScriptSettings): Problem[] {
	const prefix = `${toPointer(setting)}/`;
	return problems
		.filter(isError)
		.filter(({ file, pointer }) => file === PROJECT_FILE && `${pointer}/`.startsWith(prefix));
}
