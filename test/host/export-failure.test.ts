import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { exportProject } from "../../host/export-project.ts";
import { openProject } from "../../host/open-project.ts";
import { scratchFolder } from "../scratch-folder.ts";

const disk = vi.hoisted(() => ({ roomForFiles: Number.POSITIVE_INFINITY }));

vi.mock("node:fs/promises", async (original) => {
	const real = await original();
	const full = Object.assign(new Error("no space left on device"), {
		code: "ENOSPC",
		syscall: "open",
	});
	return {
		...real,
		open: (...words) => (disk.roomForFiles-- > 0 ? real.open(...words) : Promise.reject(full)),
	};
});

test.each([0, 1, 2])(
	"a disk that fills after %i files leaves the last export whole",
	async (room) => {
		const collections = { items: { files: "item.json", recordSchema: "muster:item" } };
		const folder = scratchFolder({
			"muster.json": { format: 1, name: "Test", collections },
			"item.json": { id: "sword" },
		});
		const exports = [{ name: "web", target: "typescript", out: "out", audience: undefined }];
		const exportNow = () => exportProject(folder, openProject(folder).value.compilation, exports);
		const output = () =>
			readdirSync(join(folder, "out")).map((name) => [
				name,
				readFileSync(join(folder, "out", name), "utf8"),
			]);
		disk.roomForFiles = Number.POSITIVE_INFINITY;
		await exportNow();
		const before = output();

		writeFileSync(join(folder, "item.json"), '{ "id": "axe" }');
		disk.roomForFiles = room;
		expect(await exportNow()).toMatchObject({
			outcome: "refused",
			message: expect.stringContaining("no space left"),
		});
		expect(output()).toEqual(before);
	},
);
