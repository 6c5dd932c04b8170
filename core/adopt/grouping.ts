// Which files belong together: those of one shape in one folder, then folders that are parts of one.

import { comparePaths } from "../compile/report.ts";
import { append, groupBy } from "../groups.ts";
import { isArray } from "../json/value.ts";
import type { LeftOut } from "./findings.ts";
import { areAlike, areCloselyAlike, holdsMany } from "./likeness.ts";
import { folderOf, foldersAbove, isVagueFolder, lastStepOf, sharedStemOf } from "./names.ts";
import type { ContentFile } from "./sort-files.ts";
import { layoutsIn, tablesOf } from "./tables.ts";

export type Group = readonly ContentFile[];

/** A folder with more shapes than this is one collection of assorted records. */
const MOST_SHAPES = 40;

/** Past this many, a collection for each would help nobody. */
const MOST_NAMESAKES = 50;

/** Files that have one schema are one group, wherever they are. The groups are in order of path. */
export function groupFiles(
	files: readonly ContentFile[],
	schemaOf: (file: ContentFile) => string | undefined,
): { groups: Group[]; leftOut: LeftOut[] } {
	const paired = files.filter((file) => schemaOf(file) !== undefined);
	const bySchema = groupBy(paired, (file) => `${schemaOf(file)}\n${isArray(file.value)}`);
	const unpaired = files.filter((file) => schemaOf(file) === undefined);
	const groups = [
		...[...bySchema.values()].flatMap((group) =>
			holdsTogether(group) ? [group] : byFolder(group),
		),
		...joinFolders(byFolder(unpaired).flatMap(byShape)),
	].flatMap((group) => (holdsTogether(group) ? [group] : group.map((file) => [file])));

	const nameless = new Set(
		namesakesAmong(groups)
			.filter(({ length }) => length > MOST_NAMESAKES)
			.flat(),
	);
	const reason = "Many files have this name, and no id tells them apart. Give each an id.";
	return {
		groups: groups
			.filter((group) => !nameless.has(group))
			.sort((a, b) => comparePaths(pathOf(a), pathOf(b))),
		leftOut: [...nameless].map((group) => ({ path: pathOf(group), reason, isFaulty: true })),
	};
}

/** Of its first file. */
function pathOf([first]: Group): string {
	return first?.path ?? "";
}

function byFolder(files: Group): Group[] {
	return [...groupBy(files, ({ path }) => folderOf(path)).values()];
}

/** Several lists of records are never taken for several records. */
function holdsTogether(files: Group): boolean {
	const [table] = tablesOf(files);
	if (!table || files.length === 1 || table.layout.records.length > 0) return table !== undefined;
	return !files.every(isListWithIds);
}

function isListWithIds(file: ContentFile): boolean {
	return isArray(file.value) && tablesOf([file]).some(({ id }) => typeof id !== "string");
}

function byShape(files: Group): Group[] {
	const shapes: ContentFile[][] = [];
	for (const file of files) {
		const shape = shapes.find((known) => known.slice(0, 5).some((other) => areAlike(file, other)));
		if (shape) shape.push(file);
		else shapes.push([file]);
		if (shapes.length > MOST_SHAPES && !files.some(holdsMany)) return [files];
	}
	return shapes.flatMap((shape) => (isOneKind(shape, files) ? [shape] : byStem(shape)));
}

/** `data/weapons.json` and `data/armour.json` may look alike; `items/weapons.json` is some of the items. */
function isOneKind(shape: Group, folder: Group): boolean {
	if (!shape.every(holdsMany) || tablesOf(shape)[0]?.layout.records.length === 0) {
		return !shape.every(isListWithIds);
	}
	const isNamed = !isVagueFolder(folderOf(pathOf(shape))) && shape.length === folder.length;
	return (
		isNamed || shape.every((file) => layoutsIn(file).every(({ title }) => title !== undefined))
	);
}

/** `items_1.json` and `items_2.json`. */
function byStem(files: Group): Group[] {
	return [...groupBy(files, ({ path }) => sharedStemOf([path]) ?? path).values()];
}

/** `enemies/cave` and `enemies/forest` are one collection, and so are `units/…/stats.json`. */
function joinFolders(groups: readonly Group[]): Group[] {
	const beneath = new Map<string, Group[]>();
	for (const group of groups) {
		for (const folder of foldersAbove(pathOf(group))) append(beneath, folder, group);
	}
	const joined: Group[] = [];
	const left = new Set(groups);
	const join = (parts: readonly Group[]) => {
		const [[model] = []] = parts;
		const isLikeModel = ([file]: Group) => file && model && areCloselyAlike(file, model);
		if (!parts.every((part) => left.has(part) && isLikeModel(part))) return;
		if (new Set(parts.map((part) => folderOf(pathOf(part)))).size < 2) return;
		if (!holdsTogether(parts.flat())) return;
		joined.push(parts.flat());
		for (const part of parts) left.delete(part);
	};
	for (const [folder, parts] of beneath) if (!isVagueFolder(folder)) join(parts);
	for (const parts of namesakesAmong([...left])) join(parts);
	return [...joined, ...left];
}

/** Groups of one file that have the same name, in folders side by side. */
function namesakesAmong(groups: readonly Group[]): Group[][] {
	const placeOf = (path: string) => `${folderOf(folderOf(path))}\n${lastStepOf(path)}`;
	const lone = groups.filter(({ length }) => length === 1);
	return [...groupBy(lone, (group) => placeOf(pathOf(group))).values()];
}
