import type { Problem, Severity } from "../../core/problem.ts";
import { addressOf } from "../../core/project/address.ts";
import { keyInWords } from "../../core/schema/words.ts";
import type { CollectionOutline, Listing, NamedRecord, RecordChange } from "../compiler/views.ts";
import type { Tab } from "../state/tabs.ts";

/** The key of the branch for what is not content. No collection's name has a slash. */
export const SETTINGS_BRANCH = "/";

export type Row = { readonly key: string; readonly label: string; readonly parent?: string } & (
	| { readonly kind: "heading" }
	| {
			readonly kind: "branch";
			readonly collection: string | undefined;
			readonly count: number;
			readonly isUnfolded: boolean;
	  }
	| { readonly kind: "record"; readonly record: NamedRecord; readonly badge: string | undefined }
	| { readonly kind: "file"; readonly file: string }
);

export interface TreeFacts {
	readonly collections: readonly CollectionOutline[];
	readonly listings: ReadonlyMap<string, Listing>;
	/** muster.json and the schemas. */
	readonly settingsFiles: readonly string[];
	readonly unfolded: readonly string[];
}

function fileKey(file: string): string {
	return `/${file}`;
}

export function keyOfTab(tab: Tab): string {
	if (tab.grid !== undefined) return tab.grid;
	return tab.record ? addressOf(tab.record) : fileKey(tab.file);
}

/** Collections without a group come first, and then each group, in the order of muster.json. */
export function rowsOf(facts: TreeFacts): Row[] {
	const { collections, settingsFiles, unfolded } = facts;
	const groups = new Set([undefined, ...collections.map(({ group }) => group)]);
	const isUnfolded = unfolded.includes(SETTINGS_BRANCH);
	const settings = { key: SETTINGS_BRANCH, label: "Settings and schemas", collection: undefined };
	return [
		...[...groups].flatMap((group) => [
			...(group === undefined ? [] : [heading(group)]),
			...collections.filter((each) => each.group === group).flatMap((each) => branch(each, facts)),
		]),
		{ ...heading("Project"), key: "//" },
		{ kind: "branch", ...settings, count: settingsFiles.length, isUnfolded },
		...(isUnfolded ? settingsFiles.map((file) => fileRow(file, SETTINGS_BRANCH)) : []),
	];
}

function heading(label: string): Row {
	return { kind: "heading", key: `//${label}`, label };
}

function branch({ name, brokenFiles }: CollectionOutline, facts: TreeFacts): Row[] {
	const listing = facts.listings.get(name);
	const isUnfolded = facts.unfolded.includes(name);
	const count = listing?.ids.length ?? 0;
	const label = keyInWords(name);
	const row: Row = { kind: "branch", key: name, label, collection: name, count, isUnfolded };
	if (!isUnfolded || !listing) return [row];
	const records = listing.ids.flatMap((id, index): Row | Row[] => {
		const record = { collection: name, id, label: listing.labels[index] ?? id };
		const badge = listing.drafts.has(id) ? "draft" : listing.bases.has(id) ? "base" : undefined;
		const key = addressOf(record);
		const entry: Row = { kind: "record", key, label: record.label, parent: name, record, badge };
		const folder = listing.folders.get(index);
		if (folder === undefined) return entry;
		return [{ kind: "heading", key: `//${key}`, label: folder || "Other", parent: name }, entry];
	});
	return [row, ...brokenFiles.map((file) => fileRow(file, name)), ...records];
}

function fileRow(file: string, parent: string): Row {
	return { kind: "file", key: fileKey(file), label: file, parent, file };
}

/** By rows' keys: what has a problem, or has something with one under it. */
export function severitiesOf(
	problems: readonly Problem[],
	collections: readonly CollectionOutline[],
): Map<string, Severity> {
	const branchOf = branchFinder(collections);
	const severities = new Map<string, Severity>();
	for (const { file, record, severity } of problems) {
		for (const key of [fileKey(file), branchOf(file), record]) {
			if (key !== undefined && severities.get(key) !== "error") severities.set(key, severity);
		}
	}
	return severities;
}

/** By rows' keys: what is unsaved, or has something unsaved under it. */
export function unsavedKeysOf(
	changes: readonly RecordChange[],
	files: readonly string[],
	collections: readonly CollectionOutline[],
): Set<string> {
	const branchOf = branchFinder(collections);
	const accountedFor = new Set(changes.map(({ file }) => file));
	return new Set([
		...changes.flatMap((change) => [addressOf(change), change.collection]),
		...files.map(fileKey),
		...files.filter((file) => !accountedFor.has(file)).map(branchOf),
	]);
}

export function branchFinder(collections: readonly CollectionOutline[]): (file: string) => string {
	const owners = new Map(
		collections.flatMap(({ name, files }) => files.map((file) => [file, name])),
	);
	return (file) => owners.get(file) ?? SETTINGS_BRANCH;
}
