// Which files belong together: those of one shape in one folder, then folders that are parts of one.
import { append, groupBy } from "../groups.ts";
import { isArray, isObject } from "../json/value.ts";
import { remembered } from "../schema/remember.ts";
import { recordsAt } from "./layouts.ts";
import { folderOf, foldersAbove, isVagueFolder, lastStepOf, sharedStemOf } from "./names.ts";
import type { ContentFile } from "./sort-files.ts";
import { layoutsIn, tablesOf } from "./tables.ts";

export type Group = readonly ContentFile[];

/** A folder with more shapes than this is one collection of assorted records. */
const MOST_SHAPES = 40;

/** Files that have one schema are one group, wherever they are. */
export function groupFiles(
	files: readonly ContentFile[],
	schemaOf: (file: ContentFile) => string | undefined,
): Group[] {
	const paired = files.filter((file) => schemaOf(file) !== undefined);
	const bySchema = groupBy(paired, (file) => `${schemaOf(file)}\n${isArray(file.value)}`);
	const unpaired = files.filter((file) => schemaOf(file) === undefined);
	return [
		...[...bySchema.values()].flatMap((group) =>
			holdsTogether(group) ? [group] : byFolder(group),
		),
		...joinFolders(byFolder(unpaired).flatMap(byShape)),
	].flatMap((group) => (holdsTogether(group) ? [group] : group.map((file) => [file])));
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
	const isNamed = !isVagueFolder(folderOf(shape[0]?.path ?? "")) && shape.length === folder.length;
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
		for (const folder of foldersAbove(group[0]?.path ?? "")) append(beneath, folder, group);
	}
	const joined: Group[] = [];
	const left = new Set(groups);
	const join = (parts: readonly Group[]) => {
		const [[model] = []] = parts;
		const isLikeModel = ([file]: Group) => file && model && areAlike(file, model, STRICTLY);
		if (!parts.every((part) => left.has(part) && isLikeModel(part))) return;
		if (new Set(parts.map(([file]) => folderOf(file?.path ?? ""))).size < 2) return;
		if (!holdsTogether(parts.flat())) return;
		joined.push(parts.flat());
		for (const part of parts) left.delete(part);
	};
	for (const [folder, parts] of beneath) if (!isVagueFolder(folder)) join(parts);
	const lone = [...left].filter(({ length }) => length === 1);
	const twoUp = (path: string) => `${folderOf(folderOf(path))}\n${lastStepOf(path)}`;
	for (const parts of groupBy(lone, ([file]) => twoUp(file?.path ?? "")).values()) join(parts);
	return [...joined, ...left];
}

function holdsMany(file: ContentFile): boolean {
	return layoutsIn(file).some(({ records }) => records.length > 0);
}

const STRICTLY = true;

/** Optional fields make one record's keys differ from another's; a list's keys are those of all its records. */
function areAlike(a: ContentFile, b: ContentFile, strictly = false): boolean {
	if (isArray(a.value) !== isArray(b.value)) return false;
	const [ours, theirs] = [keysOf(a), keysOf(b)];
	if (holdsMany(a) && holdsMany(b) && ours.inner.size + theirs.inner.size > 0) {
		return ours.layout === theirs.layout && shareOf(ours.inner, theirs.inner, Math.max) >= 0.7;
	}
	const share = shareOf(ours.outer, theirs.outer, strictly ? Math.max : Math.min);
	return share > 0.5 || (share === 0.5 && !isVagueFolder(folderOf(a.path)));
}

function shareOf(a: ReadonlySet<string>, b: ReadonlySet<string>, of: typeof Math.min): number {
	const whole = of(a.size, b.size);
	return whole === 0 ? 1 : [...a].filter((key) => b.has(key)).length / whole;
}

const keysOf = remembered((file: ContentFile) => {
	const layouts = layoutsIn(file);
	const records = layouts.flatMap((layout) => recordsAt(file.value, layout.records));
	return {
		layout: layouts.map((layout) => layout.records.join("/")).join(),
		outer: new Set(isObject(file.value) ? Object.keys(file.value) : []),
		inner: new Set(records.filter(isObject).flatMap(Object.keys)),
	};
});
