import { BUILT_IN_KINDS } from "../schema/scenario-kinds.ts";
import type { SimulationSettings } from "./project.ts";
import { isScript, SCRIPT_EXTENSIONS } from "./script-files.ts";
import type { Setting } from "./setting.ts";

/** A kind whose settings are wrong stays known, so that its scenarios are not blamed as well. */
export function readSimulation(setting: Setting): SimulationSettings | undefined {
	const kind = setting.name;
	if (BUILT_IN_KINDS.includes(kind)) {
		return setting.fault(`'${kind}' is a built-in kind. Give yours another name.`, { atKey: true });
	}
	setting.hasKeys(["script", "schema"], []);
	const script = setting.at("script");
	const schema = setting.at("schema").projectPath();
	return { kind, schema, script: readScriptPath(script), setting: setting.path, at: script.path };
}

function readScriptPath(setting: Setting): string | undefined {
	const path = setting.projectPath();
	if (path === undefined || isScript(path)) return path;
	const endings = SCRIPT_EXTENSIONS.map((extension) => `.${extension}`).join(", ");
	return setting.fault(`'${path}' must be a TypeScript or JavaScript file (${endings}).`);
}
