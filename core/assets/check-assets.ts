import type { Part } from "../compile/check-part.ts";
import type { Finding } from "../compile/finding.ts";
import { isValidatedAlone } from "../compile/whole-file.ts";
import { groupBy } from "../groups.ts";
import { type Path, toPointer, valueAt } from "../json/pointer.ts";
import { children, isArray, type Json } from "../json/value.ts";
import { annotatedIn, type Schema } from "../schema/index.ts";
import { ASSET_KEYWORD, type AssetListings, tidyFolder, troubleInWords } from "./asset-listing.ts";
import { hasAsset, likelyAsset } from "./find-asset.ts";

interface NamedAsset {
	readonly folder: string;
	readonly file: string;
	/** Where in the value it is named. */
	readonly path: Path;
}

/** On a list, `x-asset` speaks for each of its items. */
export function assetsNamedIn(schema: Schema, value: Json): NamedAsset[] {
	return annotatedIn(schema, value, ASSET_KEYWORD).flatMap(({ path, annotation }) => {
		const held = valueAt(value, path);
		const places = isArray(held)
			? children(held).map(([index, file]) => ({ path: [...path, index], file }))
			: [{ path, file: held }];
		const folder = tidyFolder(String(annotation));
		return places.flatMap(({ path, file }) =>
			typeof file === "string" ? { folder, file, path } : [],
		);
	});
}

export function checkAssets(assets: AssetListings, schema: Schema, part: Part): Finding[] {
	const earlier = groupBy(part.findings, ({ record }) => record);
	return part.records.filter(isValidatedAlone).flatMap((record) =>
		assetsNamedIn(schema, record.value).flatMap((named) => {
			const fault = assetFault(assets, named);
			const isHere = ({ path }: Finding) => toPointer(path) === toPointer(named.path);
			return fault && !earlier.get(record)?.some(isHere) ? { ...fault, record } : [];
		}),
	);
}

/** Nothing is said of a folder that has not been listed. */
export function assetFault(
	assets: AssetListings,
	{ folder, file, path }: NamedAsset,
): Omit<Finding, "record"> | undefined {
	const listing = assets.get(folder);
	if (!listing || hasAsset(listing, file)) return undefined;
	const at = { code: "missing-ref", path } as const;
	if (listing.trouble) {
		const message = `'${file}' can't be checked. ${troubleInWords(folder, listing.trouble)}`;
		const code = listing.trouble === "too-many" ? "limit" : at.code;
		return { code, path, message, cause: `asset folder ${folder}` };
	}
	const where = folder === "." ? "the project's folder" : folder;
	if (file === "") return { ...at, message: `This is empty. Choose a file from ${where}.` };
	let suggestion: [string | undefined] | undefined;
	return {
		...at,
		message: `There is no file '${file}' in ${where}.`,
		suggest() {
			suggestion ??= [likelyAsset(listing, file)];
			return suggestion[0];
		},
	};
}
