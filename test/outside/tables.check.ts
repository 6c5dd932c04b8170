import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { planImport } from "../../core/tables/plan-import.ts";
import { openProject } from "../../host/open-project.ts";
import { readSheetFile } from "../../host/sheet-files.ts";
import { musterJson } from "../cli/muster.ts";
import { exported, objectOf, shop } from "../core/tables/tables.ts";
import { scratchFolder, scratchSample, textOf } from "../scratch-folder.ts";
import { SAMPLE } from "../write-files.ts";
import { dnpk, minecraft } from "./projects.ts";

const pokeapi = (name) => join(process.env.MUSTER_OUTSIDE_DATA, "pokeapi", `${name}.csv`);
const rowsOf = (name) =>
	readFileSync(pokeapi(name), "utf8")
		.trim()
		.split(/\r?\n/)
		.map((row) => row.split(","));

/** Values that a spreadsheet is apt to change, as text and as numbers. */
function awkward() {
	const texts = [
		"007",
		"1-2",
		"1/2",
		"1.10",
		"1e5",
		"1,000",
		"5%",
		"$5",
		"true",
		"2024-03-15",
		"12:30",
		" a ",
		"",
		"=1+1",
		"+5",
		"-x",
		"@a",
		"'q",
		"a\nb",
		"a\r\nb",
		"é😀",
		"12345678901234567890",
	];
	const numbers = [
		"1.0",
		"1e-7",
		"1e21",
		"-0.5",
		"0.30000000000000004",
		"0.3333333333333333",
		"9007199254740993",
		"123456789012",
	];
	const records = [
		...texts.map((text) => JSON.stringify({ id: `t${text}`, text })),
		...numbers.map((number, i) => `{ "id": "00${i}", "number": ${number} }`),
	];
	return shop(`[${records}]`, objectOf({ text: { type: "string" }, number: { type: "number" } }));
}

/** One call for all, since it is slow to start. Each is saved in `folder` as xlsx, under its own name. */
function saveInLibreOffice(files, folder) {
	const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
	const words = [profile, "--headless", "--convert-to", "xlsx", "--outdir", folder, ...files];
	execFileSync("soffice", words, { stdio: "pipe" });
}

test("every collection comes back unchanged from CSV and xlsx, also after LibreOffice has saved it", async () => {
	const [ours, theirs] = [scratchFolder(), scratchFolder()];
	const open = (folder) => openProject(folder).value.compilation;
	const games = {
		dnpk: open(dnpk(scratchFolder())),
		minecraft: open(minecraft(scratchFolder())),
		sample: open(SAMPLE),
		awkward: awkward(),
	};
	const tables = Object.entries(games).flatMap(([game, compilation]) =>
		[...compilation.collections.keys()].flatMap((name) =>
			["csv", "xlsx"].map((format) => {
				const stem = `${game}-${name}-from-${format}`;
				const file = join(ours, `${stem}.${format}`);
				writeFileSync(file, exported(compilation, format, name));
				return { compilation, name, stem, file };
			}),
		),
	);
	expect(tables.length).toBeGreaterThanOrEqual(2 * (11 + 8 + 21 + 1));
	saveInLibreOffice(
		tables.map(({ file }) => file),
		theirs,
	);
	for (const { compilation, name, stem, file } of tables) {
		for (const path of [file, join(theirs, `${stem}.xlsx`)]) {
			const plan = planImport(compilation, name, (await readSheetFile(path)).value, {
				prune: true,
			});
			// Opening a CSV file turns 007 into 7, which is told and left as it was.
			const mayWarn = path !== file && stem === "awkward-items-from-csv";
			const problems = plan.problems.filter(({ severity }) => severity === "error" || !mayWarn);
			const { records, files } = plan;
			expect
				.soft({ path, records, files, problems })
				.toEqual({ path, records: [], files: [], problems: [] });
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
