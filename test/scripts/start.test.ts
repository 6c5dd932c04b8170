import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { fetchElectronOnce } from "../../scripts/fetch-electron.ts";
import { preparePlayground } from "../../scripts/playground.ts";
import { scratchFolder, textOf } from "../scratch-folder.ts";

vi.spyOn(console, "error").mockImplementation(() => {});

/** Stands in for the `electron` package, so that no test downloads anything. */
function packageThatInstalls(script: string): string {
	const prelude = `const fs = require("fs"); process.chdir(__dirname); fs.appendFileSync("tries", "x");`;
	return scratchFolder({ "package.json": {}, "install.js": prelude + script, "dist/electron": "" });
}

test("the playground is copied once, and keeps its edits", () => {
	const folder = scratchFolder({ "content/muster.json": "sample" });
	const prepare = () => preparePlayground(join(folder, "content"), join(folder, "playground"));
	prepare();
	expect(textOf(folder, "playground/muster.json")).toBe("sample");
	writeFileSync(join(folder, "playground/muster.json"), "edited");
	prepare();
	expect(textOf(folder, "playground/muster.json")).toBe("edited");
	expect(textOf(folder, "content/muster.json")).toBe("sample");
});

test.each([
	['fs.writeFileSync("path.txt", "electron")', undefined],
	["process.exit(1)", "Electron's download failed"],
])("a download is tried once, whatever comes of it", (script, obstacle) => {
	const electron = packageThatInstalls(script);
	expect(fetchElectronOnce(electron, 100)).toBe(obstacle);
	expect(fetchElectronOnce(electron, 100)).toBe(obstacle);
	expect(textOf(electron, "tries")).toBe("x");
});

test("a download that hangs is given up", () => {
	const electron = packageThatInstalls("setInterval(() => {}, 1000)");
	expect(fetchElectronOnce(electron, 0.2)).toBe("Electron's download took over 0.2 s");
});
