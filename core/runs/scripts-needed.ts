import { modulesNamedIn } from "../compile/check-modules.ts";
import type { Compilation, ContentRecord } from "../compile/compilation.ts";
import { withDefaults } from "../compile/records.ts";
import { dependenciesOf, errorsStopping } from "../compile/uses.ts";
import { toPointer } from "../json/pointer.ts";
import { child } from "../json/value.ts";
import { isError, type Problem } from "../problem.ts";
import {
	type ModuleSettings,
	PROJECT_FILE,
	type ScriptSettings,
	type SimulationSettings,
} from "../project/project.ts";
import { errorsInContent } from "./whole-content.ts";

/** What a scenario needs of the project's own code, and all that stops it being played. */
export function needsOf(compilation: Compilation, scenario: ContentRecord) {
	const ownKind = ownKindOf(compilation, scenario);
	const ownModules = ownModulesOf(compilation, scenario);
	const needed: readonly ScriptSettings[] = [...(ownKind ? [ownKind] : []), ...ownModules];
	const errors = new Set([
		...errorsStopping(compilation, scenario),
		...needed.flatMap((settings) => errorsInSetting(compilation, settings)),
		...(ownKind ? errorsInContent(compilation, scenario) : []),
	]);
	return { ownKind, ownModules, needed, errors: [...errors] };
}

/** The simulation of the scenario's kind, if that is the project's own. */
function ownKindOf(
	{ project }: Compilation,
	scenario: ContentRecord,
): SimulationSettings | undefined {
	return project?.simulations.find(({ kind }) => kind === child(scenario.value, "kind"));
}

/**
 * The project's own modules that the scenario names, or any record that it reaches. A project's
 * own simulation may field any agent, so it needs them all.
 */
function ownModulesOf(
	compilation: Compilation,
	scenario: ContentRecord,
): readonly ModuleSettings[] {
	const declared = compilation.project?.modules ?? [];
	if (declared.length === 0 || ownKindOf(compilation, scenario)) return declared;
	const named = dependenciesOf(compilation, scenario, { bases: false }).flatMap((record) => {
		const schema = compilation.collections.get(record.collection)?.recordSchema;
		return schema ? modulesNamedIn(schema, withDefaults(compilation, record)) : [];
	});
	return declared.filter((own) =>
		named.some(({ slot, name }) => slot === own.slot && name === own.name),
	);
}

function errorsInSetting({ problems }: Compilation, { setting }: ScriptSettings): Problem[] {
	const prefix = `${toPointer(setting)}/`;
	return problems
		.filter(isError)
		.filter(({ file, pointer }) => file === PROJECT_FILE && `${pointer}/`.startsWith(prefix));
}
