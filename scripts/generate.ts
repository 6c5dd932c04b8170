// Writes the files that follow from schemas/. With --check, only says whether they are stale.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { readBuiltIns } from "./generate/built-in.ts";
import { contentTypes } from "./generate/content-types.ts";
import { schemaIndex } from "./generate/schema-index.ts";

const BANNER = "// Generated from schemas/ by `npm run generate`. Do not edit.\n";
const BIOME = "node_modules/@biomejs/biome/bin/biome";

const builtIns = readBuiltIns();
update("schemas/index.ts", schemaIndex(builtIns));
update("sim/generated/content.ts", await contentTypes(builtIns));

function update(file: string, draft: string): void {
	const words = [BIOME, "check", "--write", `--stdin-file-path=${file}`];
	const text = execFileSync(process.execPath, words, {
		input: `${BANNER}\n${draft}`,
		encoding: "utf8",
	});
	if (existsSync(file) && readFileSync(file, "utf8") === text) return;
	if (process.argv.includes("--check")) {
		console.error(`${file} is stale. Run \`npm run generate\`.`);
		process.exitCode = 1;
	} else {
		mkdirSync(dirname(file), { recursive: true });
		writeFileSync(file, text);
	}
}
