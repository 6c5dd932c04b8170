import type { Compilation } from "../core/compile/compilation.ts";
import type { ExportSettings } from "../core/project/project.ts";
import { type Result, refuse, succeed } from "../core/result.ts";
import { closestName, didYouMean } from "../core/suggest.ts";
import { lostValue } from "./derived.ts";
import type { Exporter, ExportFiles } from "./exporter.ts";
import { MANIFEST_FILE, printManifest } from "./manifest.ts";
import { shipmentFor } from "./shipment.ts";

/** A target's code loads only when it is used. */
const TARGETS = new Map<string, () => Promise<{ readonly exporter: Exporter }>>([
	["json", () => import("./json/index.ts")],
	["typescript", () => import("./typescript/index.ts")],
]);

export const EXPORT_TARGETS: readonly string[] = [...TARGETS.keys()];

/** Every file of one export, its manifest last. The compilation must be free of errors. */
export async function exportFiles(
	compilation: Compilation,
	{ target, audience }: Pick<ExportSettings, "target" | "audience">,
): Promise<Result<ExportFiles>> {
	const load = TARGETS.get(target);
	if (!load) {
		const known = `The targets are ${EXPORT_TARGETS.join(", ")}.`;
		const suggestion = didYouMean(closestName(target, EXPORT_TARGETS));
		return refuse(`No export target called '${target}'. ${known}${suggestion}`);
	}
	const lost = lostValue(compilation, audience);
	if (lost) return refuse(lost);
	const { exporter } = await load();
	const files = await exporter(shipmentFor(compilation, audience));
	if (!files.ok) return files;
	return succeed(new Map([...files.value, [MANIFEST_FILE, printManifest(target, files.value)]]));
}
