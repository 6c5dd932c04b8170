// The only importer of Sucrase, which is large: a player that is handed translations does without it.
import { transform } from "sucrase";
import { problemAt } from "./call.ts";
import type { Translation } from "./script.ts";
import { ScriptText } from "./script-text.ts";

export function translate(path: string, text: string): Translation {
	try {
		return transform(text, {
			transforms: path.endsWith("ts") ? ["typescript", "imports"] : ["imports"],
			disableESTransforms: true,
		}).code;
	} catch (error) {
		const said = error instanceof Error ? error.message : String(error);
		const [, message = said, line = 1] = /^(.*) \((\d+):\d+\)$/s.exec(said) ?? [];
		return problemAt(new ScriptText(path, text).line(Number(line)), message, "syntax");
	}
}
