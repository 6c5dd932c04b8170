// What `rename` and `uses` share.
import type { Compilation, ContentRecord } from "../core/compile/compilation.ts";
import { isError, type Problem } from "../core/problem.ts";
import { parseAddress } from "../core/project/address.ts";
import type { BlindSpot } from "../core/references/targets.ts";
import { refuse } from "../core/result.ts";
import { recordNamed } from "./content.ts";
import type { Outcome } from "./outcome.ts";

export function recordAddressed(compilation: Compilation, text: string): Outcome<ContentRecord> {
	const address = parseAddress(text);
	if (!address.ok) return address;
	const { collection, id, path } = address.value;
	if (id === undefined || path.length > 0)
		return refuse(`Name one whole record, as in ${collection}/${id ?? "ID"}.`);
	return recordNamed(compilation, collection, id);
}

export function problemsHiding({ problems }: Compilation, spot: BlindSpot | undefined): Problem[] {
	return problems.filter((problem) => isError(problem) && spot?.files.includes(problem.file));
}
