import { CONTENT_RULES } from "../rules/index.ts";
import type { Compilation } from "./compilation.ts";
import type { Finding } from "./finding.ts";
import { playableRecords, toContent } from "./game-content.ts";

/** Runs the rules that hold between records of the built-in schemas. */
export function checkContent(compilation: Pick<Compilation, "collections">): Finding[] {
	const playable = playableRecords(compilation, true);
	playable.delete("items");
	const content = toContent(playable);
	return CONTENT_RULES.flatMap((rule) => {
		const records = playable.get(rule.collection);
		if (!records) return [];
		return rule.check(content).flatMap(({ id, ...fault }) => {
			const record = records.get(id)?.record;
			return record ? [{ ...fault, record }] : [];
		});
	});
}
