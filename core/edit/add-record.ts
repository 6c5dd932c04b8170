import type { Collection, Compilation } from "../compile/compilation.ts";
import { type Literal, NumberText, propertiesOf, toJson } from "../json/literal.ts";
import { type Path, valueAt } from "../json/pointer.ts";
import { layoutOf } from "../json/print.ts";
import { printTidily } from "../json/rewrite.ts";
import { child, isArray } from "../json/value.ts";
import { matcherOf } from "../project/globs.ts";
import { type Result, refuse, succeed } from "../result.ts";
import { editFile, type FileChange } from "./changes.ts";

/** Puts a new record after the collection's last, or in a file of its own where that is the custom. */
export function addRecord(
	compilation: Compilation,
	collection: Collection,
	id: string,
	value: Literal,
): Result<FileChange[]> {
	const { name, settings, parts, complete } = collection;
	if (!complete)
		return refuse(`A file of ${name} can't be read, and '${id}' may be in it. Mend that first.`);
	if (!settings.records.includes("*") || settings.id === "$file") {
		return addFile(compilation, collection, id, nest(settings.records, id, value, false));
	}
	const part = parts.findLast(({ records }) => records.length > 0) ?? parts.at(-1);
	if (!part)
		return addFile(
			compilation,
			collection,
			name,
			nest(settings.records, id, value, settings.id === "$key"),
		);

	const last = part.records.at(-1)?.path ?? settings.records;
	const star = settings.records.lastIndexOf("*");
	const holder = last.slice(0, star);
	if (holder.includes("*"))
		return refuse(`There is no place in ${part.file.path} for a first record. Add it by hand.`);
	const siblings = valueAt(part.file.value, holder);
	if (settings.id === "$key" && isArray(siblings) && id !== String(siblings.length)) {
		return refuse(`Ids in ${name} are places in a list, so the next one is ${siblings.length}.`);
	}
	const inList = isArray(siblings) || (siblings === undefined && settings.id !== "$key");
	if (!inList && child(siblings, id) !== undefined)
		return refuse(`${part.file.path} already has a key '${id}'.`);
	const path = [...holder, inList ? "-" : id, ...settings.records.slice(star + 1)];
	return editFile(compilation.sources, part.file.path, [{ kind: "set", path, value }]);
}

/** Gives a record the id that its address names, and refuses one that says otherwise. */
export function withId(
	{ settings, records }: Collection,
	id: string,
	value: Literal,
): Result<Literal> {
	if (typeof settings.id === "string") return succeed(value);
	const given = propertiesOf(value);
	if (!given) return refuse(`A record of ${settings.name} must be an object.`);
	const [example] = records.values();
	const pieces = settings.id.length > 1 ? id.split(":") : [id];
	const added = settings.id.flatMap((key, i): [string, Literal][] => {
		const piece = pieces[i] ?? "";
		const isNumber = typeof child(example?.own, key) === "number" && /^(0|-?[1-9]\d*)$/.test(piece);
		return given.has(key) ? [] : [[key, isNumber ? new NumberText(piece) : piece]];
	});
	const record = new Map([...added, ...given]);
	const actual = settings.id.map((key) => spell(record.get(key) ?? null)).join(":");
	return actual === id
		? succeed(record)
		: refuse(`The address says the id is '${id}', but the record says '${actual}'.`);
}

function spell(part: Literal): string {
	const value = toJson(part);
	if (part instanceof NumberText && !Number.isSafeInteger(value)) return part.text;
	return typeof value === "string" ? value : JSON.stringify(value);
}

function nest(place: Path, id: string, record: Literal, keyed: boolean): Literal {
	return place.reduceRight<Literal>((inner, step) => {
		if (step !== "*") return new Map([[String(step), inner]]);
		return keyed ? new Map([[id, inner]]) : [inner];
	}, record);
}

function addFile(
	{ sources }: Compilation,
	collection: Collection,
	name: string,
	value: Literal,
): Result<FileChange[]> {
	const { files: globs, id } = collection.settings;
	const stem = fileStem(name);
	if (id === "$file" && stem !== name)
		return refuse(`'${name}' can't be a file's name on every system. Try '${stem}'.`);
	// Windows and macOS would take two names that differ only in case for one file.
	const taken = new Set([...sources.keys()].map((path) => path.toLowerCase()));
	const belongs = matcherOf(globs);
	const stems =
		id === "$file" ? [stem] : [stem, ...Array.from({ length: 98 }, (_, i) => `${stem}-${i + 2}`)];
	const file = stems
		.flatMap((each) => pathsFor(collection, each))
		.find((path) => belongs(path) && !/[*?{[]/.test(path) && !taken.has(path.toLowerCase()));
	if (file === undefined)
		return refuse(`No new file named after '${name}' would match ${globs.join(", ")}.`);

	const layout = layoutOf(collection.parts.at(-1)?.file.text ?? "");
	return succeed([{ file, text: printTidily(value, layout, "") + layout.lineEnd }]);
}

function pathsFor({ settings, files }: Collection, stem: string): string[] {
	const fromGlobs = settings.files.map((glob) =>
		glob.replaceAll("**/", "").replace(/\*+(?=[^*/]*$)/, () => stem),
	);
	const besideLast = files.at(-1)?.replace(/[^/]*?(?=\.[^./]*$)/, () => stem);
	const all = [...fromGlobs, ...(besideLast === undefined ? [] : [besideLast])];
	return all.map((path) =>
		path.endsWith(stem) && !stem.endsWith(".json") ? `${path}.json` : path,
	);
}

function fileStem(name: string): string {
	const plain = name
		.replace(/[^\p{L}\p{N}\p{M}_ .,'+@=-]+/gu, "-")
		.replace(/^[. ]+|[. ]+$/g, "")
		.slice(0, 80);
	return /^(con|prn|aux|nul|com\d|lpt\d|)(\.|$)/i.test(plain) ? `_${plain}` : plain;
}
