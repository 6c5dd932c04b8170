import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { planImport } from "../../core/tables/plan-import.ts";
import { openProject } from "../../host/open-project.ts";
import { readSheetFile } from "../../host/sheet-files.ts";
import { musterJson } from "../cli/muster.ts";
import { exported } from "../core/tables/tables.ts";
import { scratchFolder, scratchSample, textOf } from "../scratch-folder.ts";
import { SAMPLE } from "../write-files.ts";
import { dnpk, minecraft } from "./projects.ts";

const pokeapi = (name) => join(process.env.MUSTER_OUTSIDE_DATA, "pokeapi", `${name}.csv`);
const rowsOf = (name) =>
	readFileSync(pokeapi(name), "utf8")
		.trim()
		.split(/\r?\n/)
		.map((row) => row.split(","));

/** One call saves every file in one format. Its CSV filter is told of commas, quotes and UTF-8. */
function saveInLibreOffice(files, format, folder) {
	const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
	const filter = format === "csv" ? "csv:Text - txt - csv (StarCalc):44,34,76" : format;
	execFileSync(
		"soffice",
		[profile, "--headless", "--convert-to", filter, "--outdir", join(folder, "saved"), ...files],
		{ stdio: "pipe" },
	);
}

test("every collection comes back unchanged from CSV and xlsx, also after LibreOffice has saved it", async () => {
	const folder = scratchFolder();
	const games = {
		dnpk: dnpk(scratchFolder()),
		minecraft: minecraft(scratchFolder()),
		sample: SAMPLE,
	};
	const tables = Object.entries(games).flatMap(([game, project]) => {
		const { compilation } = openProject(project).value;
		return [...compilation.collections.keys()].flatMap((name) =>
			["csv", "xlsx"].map((format) => {
				const stem = `${game}-${name}-from-${format}`;
				const file = join(folder, `${stem}.${format}`);
				writeFileSync(file, exported(compilation, format, name));
				return { compilation, name, stem, file };
			}),
		);
	});
	expect(tables.length).toBeGreaterThanOrEqual(2 * (11 + 8 + 21));
	const format = process.env.FORMAT ?? "xlsx";
	saveInLibreOffice(
		tables.map(({ file }) => file),
		format,
		folder,
	);
	for (const { compilation, name, stem, file } of tables) {
		for (const path of [file, join(folder, "saved", `${stem}.${format}`)]) {
			const plan = planImport(compilation, name, (await readSheetFile(path)).value, {
				prune: true,
			});
			expect
				.soft({ path, ...plan })
				.toMatchObject({ path, records: [], unlisted: 0, problems: [], files: [] });
		}
	}
});

test("pokeapi's moves and types become collections, with the reference between them", async () => {
	const folder = scratchFolder({ "muster.json": { format: 1, collections: {} } });
	for (const name of ["moves", "types"]) {
		const [header, ...rows] = rowsOf(name);
		const records = rows.map((row) =>
			Object.fromEntries(
				header.flatMap((key, i) =>
					row[i] === "" ? [] : [[key, key === "identifier" ? row[i] : Number(row[i])]],
				),
			),
		);
		const call = ["table", "import", name, pokeapi(name)];
		expect(await musterJson(folder, ...call)).toMatchObject({
			status: 0,
			json: { added: rows.length, problems: [] },
		});
		expect((await musterJson(folder, "get", name)).json).toEqual(records);
		expect((await musterJson(folder, ...call)).json.files).toEqual([]);
	}
	expect(JSON.parse(textOf(folder, "muster.json")).collections.moves.refs).toEqual({
		"/type_id": "types",
	});
	expect(await musterJson(folder, "check")).toMatchObject({
		status: 0,
		json: { records: 937 + 21, problems: [] },
	});
	expect((await musterJson(folder, "set", "moves/1#/power", '"strong"')).status).toBe(1);
});

test.each([
	["an empty project", () => scratchFolder({ "muster.json": { format: 1, collections: {} } })],
	["the sample", scratchSample],
])(
	"pokeapi's experience becomes six curves in %s, which give its 600 values",
	async (_name, project) => {
		const folder = project();
		expect(
			await musterJson(folder, "table", "import", "curves", pokeapi("experience")),
		).toMatchObject({
			status: 0,
			json: { added: 6, changed: 0, problems: [] },
		});
		const given = [];
		for (const id of ["1", "2", "3", "4", "5", "6"]) {
			const { values } = (await musterJson(folder, "curve", id)).json;
			given.push(...values.map(({ x, y }) => [id, `${x}`, `${y}`]));
		}
		expect(given).toHaveLength(600);
		expect(given).toEqual(rowsOf("experience").slice(1));
	},
);
