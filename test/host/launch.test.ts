import { join } from "node:path";
import { expect, test } from "vitest";
import { electronBinary, packageFolder } from "../../host/installation.ts";
import { runDesktopApp } from "../../host/launch.ts";
import { scratchFolder } from "../scratch-folder.ts";

test("Electron is present only where its note and its binary both are", () => {
	const whole = scratchFolder({ "path.txt": "electron", "dist/electron": "" });
	expect(electronBinary(whole)).toBe(join(whole, "dist/electron"));
	expect(electronBinary(scratchFolder({ "path.txt": "electron" }))).toBeUndefined();
	expect(electronBinary(scratchFolder({ "dist/electron": "" }))).toBeUndefined();
});

test("Muster finds its own folder", () => {
	expect(packageFolder()).toBe(join(import.meta.dirname, "../.."));
});

test("a desktop app that can't start is a refusal, so that the browser can take over", async () => {
	const folder = scratchFolder();
	expect(await runDesktopApp(join(folder, "electron"), folder)).toEqual({
		ok: false,
		message: "Electron could not start (no such file or directory)",
	});
});
