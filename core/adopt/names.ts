// What the names of files, folders and fields give away.

export function folderOf(path: string): string {
	return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function lastStepOf(path: string): string {
	return path.slice(path.lastIndexOf("/") + 1);
}

/** A file's name without its extension, as the id `$file` reads it. */
export function stemOf(path: string): string {
	return lastStepOf(path).replace(/(?<=.)\.[^.]*$/s, "");
}

export function within(folder: string, name: string): string {
	return folder === "" ? name : `${folder}/${name}`;
}

/** The folders that hold a path, nearest first, ending with the root: "". */
export function foldersAbove(path: string): string[] {
	const folder = folderOf(path);
	return folder === "" ? [""] : [folder, ...foldersAbove(folder)];
}

export function commonFolderOf(paths: readonly string[]): string {
	const holdsAll = (folder: string) => paths.every((path) => path.startsWith(`${folder}/`));
	return foldersAbove(paths[0] ?? "").find(holdsAll) ?? "";
}

/** `lootTables`, `loot-table` and `Loot_Tables` all give "loot", "table". */
export function wordsOf(name: string): string[] {
	const spaced = name.replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ");
	return (spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map(singular);
}

/** Both forms of a word end up the same, though not always as a word: "enemy", "enemies" → "enemi". */
function singular(word: string): string {
	if (word.length <= 2) return word;
	return word
		.replace(/(?<![su])s$/, "")
		.replace(/e$/, "")
		.replace(/y$/, "i");
}

/** Tells whether a name's word is one of these, in either number. */
export function vocabulary(words: string): (word: string | undefined) => boolean {
	const known = new Set<string | undefined>(words.split(/\s+/).map(singular));
	return (word) => known.has(word);
}

const isVague = vocabulary(`data json content asset resource res config configuration game gamedata
	db database def definition static public src streaming file table design source master`);

/** Whether a folder's name says nothing of what is in it, as `data` and `StreamingAssets` don't. */
export function isVagueFolder(folder: string): boolean {
	return wordsOf(lastStepOf(folder)).every((word) => isVague(word) || /^v?\d+$/.test(word));
}

/** The first word of `items_1` and `items-forest`, if every file's name starts with it. */
export function sharedStemOf(paths: readonly string[]): string | undefined {
	const [first, ...others] = paths.map((path) => /^\p{L}[\p{Ll}\p{Lo}]+/u.exec(stemOf(path))?.[0]);
	return others.every((other) => other === first) ? first : undefined;
}
