// Other people's games, each made a Muster project by adding a muster.json to a copy.
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const BUILT_COMMAND = join(import.meta.dirname, "../../dist/cli/muster.js");

const DNPK_KINDS =
	"army cosmetic deed deity effect empire equippable naming rules structure terrain";

export function dnpk(folder, refs = {}) {
	const collections = DNPK_KINDS.split(" ").map((kind) => [
		kind,
		{ files: `data/${kind}/*.json`, schema: `schemas/${kind}.schema.json`, id: "name", refs },
	]);
	return adopt(folder, "dnpk", {
		schemas: ["schemas/*.json"],
		collections: Object.fromEntries(collections),
	});
}

export function minecraft(folder) {
	const table = (name, more = {}) => [
		name,
		{ files: `data/${name}.json`, schema: `schemas/${name}_schema.json`, records: "/*", ...more },
	];
	const refs = { "/drops/*/item": { to: "items", by: "name" } };
	const collections = [
		...["biomes", "blocks", "entities", "foods", "items"].map((name) =>
			table(name, { label: "displayName" }),
		),
		table("blockLoot", { id: "block", refs }),
		table("entityLoot", { id: "entity", refs }),
		table("recipes", { id: "$key" }),
	];
	return adopt(folder, "minecraft-data", { collections: Object.fromEntries(collections) });
}

function adopt(folder, name, settings) {
	cpSync(join(process.env.MUSTER_OUTSIDE_DATA, name), folder, { recursive: true });
	// The originals may be read-only.
	for (const path of ["", ...readdirSync(folder, { recursive: true })])
		chmodSync(join(folder, path), 0o755);
	writeFileSync(
		join(folder, "muster.json"),
		JSON.stringify({ format: 1, name, ...settings }, null, 2),
	);
	return folder;
}

/** The text of every content file, by its path in the project. */
export function contentOf(folder) {
	const paths = readdirSync(join(folder, "data"), { recursive: true }).map(
		(path) => `data/${path.replaceAll("\\", "/")}`,
	);
	const files = paths.filter((path) => statSync(join(folder, path)).isFile()).sort();
	return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

export function builtMuster(folder, ...words) {
	const options = { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 };
	const { status, stdout, stderr } = spawnSync(
		process.execPath,
		[BUILT_COMMAND, ...words, "--format", "json"],
		options,
	);
	if (stdout === "") throw new Error(`muster ${words.join(" ")} said nothing: ${stderr}`);
	return { status, json: JSON.parse(stdout) };
}

/** For each game: a value to edit, and the text that should differ afterwards. */
export const GAMES = [
	{
		name: "dnpk",
		copy: dnpk,
		files: 74,
		edit: {
			collection: "army",
			id: "ranger",
			key: "movementSpeed",
			from: 12,
			to: 14,
			file: "data/army/ranger.json",
		},
	},
	{
		name: "minecraft-data",
		copy: minecraft,
		files: 8,
		edit: {
			collection: "foods",
			id: "576",
			key: "foodPoints",
			from: 4,
			to: 5,
			file: "data/foods.json",
		},
	},
];

/** The edited value is the first of its key in its file. */
export function afterEdit(content, { file, key, from, to }) {
	const text = content[file].replace(`"${key}": ${from},`, `"${key}": ${to},`);
	if (text === content[file]) throw new Error(`${file} has no ${key} of ${from}.`);
	return { ...content, [file]: text };
}
