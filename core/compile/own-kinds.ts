import type { JsonFile } from "../json/json-file.ts";
import type { Fault } from "../problem.ts";
import type { SimulationSettings } from "../project/project.ts";
import type { SchemaLibrary } from "../schema/index.ts";
import type { OwnKind } from "../schema/scenario-kinds.ts";
import { tagsOf } from "../schema/validate/union.ts";
import { closestName, didYouMean } from "../suggest.ts";

/**
 * A kind whose schema can't be used joins `muster:scenario` without one, and so does not take the
 * other kinds down with it. Faults are in `muster.json`.
 */
export function readOwnKinds(
	simulations: readonly SimulationSettings[],
	library: SchemaLibrary,
	files: ReadonlyMap<string, JsonFile>,
): { kinds: OwnKind[]; faults: Fault[] } {
	const faults: Fault[] = [];
	const isUsable = ({ kind, schema, setting }: SimulationSettings) => {
		if (schema === undefined) return false;
		const loaded = library.schema(schema);
		const allowsKind = loaded && (tagsOf(loaded).get("kind")?.includes(kind) ?? true);
		if (allowsKind) return true;
		// A broken file has problems of its own.
		if (!loaded && files.has(schema)) return false;
		const message = loaded
			? `${schema} does not allow "kind": "${kind}", so no scenario could fit it.`
			: `There is no schema file at '${schema}'.${didYouMean(closestName(schema, files.keys()))}`;
		faults.push({ code: "project", message, path: [...setting, "schema"] });
		return false;
	};
	const kinds = simulations.map((each) => (isUsable(each) ? each : { ...each, schema: undefined }));
	return { kinds, faults };
}
