import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { writeSheet } from "../../core/sheets/write-sheet.ts";
import { textsIn } from "../core/sheets/workbook.ts";
import { scratchFolder } from "../scratch-folder.ts";

const TEXTS = ["id", "=1+1", "+1", "-1", "@a", " =1", "'=1", "''-1", "'tis", "Épée €", "_x0041_"];

test("text that looks like a formula is the same text after LibreOffice has saved it", async () => {
	const folder = scratchFolder();
	const rows = TEXTS.map((text) => [{ kind: "text", text }]);
	const formats = ["csv", "xlsx"];
	const files = formats.map((format) => {
		const file = join(folder, `from-${format}.${format}`);
		writeFileSync(file, writeSheet({ name: "texts", rows }, format).value);
		return file;
	});
	const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
	const saved = join(folder, "saved");
	execFileSync(
		"soffice",
		[profile, "--headless", "--convert-to", "xlsx", "--outdir", saved, ...files],
		{ stdio: "pipe" },
	);
	for (const format of formats) {
		const texts = await textsIn(readFileSync(join(saved, `from-${format}.xlsx`)));
		expect(texts.flat()).toEqual(TEXTS);
	}
});
