import type { JsonObject } from "../../core/json/value.ts";
import { jsonDefaults, type Model } from "./monaco.ts";

const NAMED_SCHEMA = /"\$schema"\s*:\s*"([^"#\\]+)/;

/** Gives Monaco's completion and hover the schema of the file on show. Nothing is ever fetched. */
export function describeFile(model: Model, schema: JsonObject | undefined): void {
	// Monaco prefers what the file's own `$schema` names, so ours goes by that name.
	const named = NAMED_SCHEMA.exec(model.getValue())?.[1];
	const uri = (named && URL.parse(named, model.uri.toString())?.href) ?? "muster://schema/file";
	const schemas = schema ? [{ uri, fileMatch: ["*"], schema }] : [];
	// Each change restarts the worker.
	if (JSON.stringify(schemas) === JSON.stringify(jsonDefaults.diagnosticsOptions.schemas)) return;
	jsonDefaults.setDiagnosticsOptions({ validate: false, enableSchemaRequest: false, schemas });
}
