import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { knobOf, pull } from "./charts.ts";
import { expect, test } from "./fixture.ts";
import { previewOf } from "./preview.ts";

const FILE = "units/melee.json";
/** The second waves have met, under the ordinary rules. */
const MID_FIGHT = 800;

function acquisitionOf(page) {
	return page.getByRole("slider", { name: "Acquisition range", exact: true });
}

test("a dragged range changes the fight, and is saved, checked and exported", async ({
	launch,
}) => {
	const app = await launch();
	const { page } = app;
	const preview = previewOf(app);
	await expect(preview.run).not.toHaveAttribute("data-tick", "0");
	await preview.goToTick(MID_FIGHT);
	const [hash, picture] = [await preview.hash(), await preview.picture()];

	const handle = acquisitionOf(page);
	const inner = await knobOf(page.getByRole("slider", { name: "Collision radius" }));
	const from = await knobOf(handle);
	await pull(handle, (inner.x - from.x) * 0.75, (inner.y - from.y) * 0.75);
	await expect(preview.run).not.toHaveAttribute("data-hash", hash);
	await page.mouse.up();
	await expect(preview.run).toHaveAttribute("data-tick", String(MID_FIGHT));
	expect(await preview.picture()).not.toBe(picture);
	expect(app.read(FILE)).toBe(app.readOriginal(FILE));

	await app.save();
	const range = app.expectOneValueChanged(FILE, "/acquisitionRange");
	expect(range).toBeLessThan(300);
	await expect(handle).toHaveAttribute("aria-valuenow", String(range));
	await preview.expectToEndAsTheCommandDoes();
	expect((await app.cli("check")).status).toBe(0);
	expect((await app.cli("export")).status).toBe(0);
	app.write({ "package.json": { type: "module" } });
	const game = await import(pathToFileURL(join(app.folder, "build/web/index.ts")).href);
	expect(game.units.get("melee").acquisitionRange).toBe(range);
});

test("a drag is one undo step, Escape cancels it, and arrow keys do its job", async ({
	launch,
}) => {
	const { page } = await launch();
	const handle = acquisitionOf(page);
	await pull(handle, 30, 20);
	await expect(handle).not.toHaveAttribute("aria-valuenow", "750");
	await page.keyboard.press("Escape");
	await page.mouse.up();
	await expect(handle).toHaveAttribute("aria-valuenow", "750");
	await expect(page.locator(".status-saved")).toHaveText("All saved");

	await pull(handle, -30, -20);
	await page.mouse.up();
	await expect(page.locator(".ring-saved")).toHaveCount(1);
	await page.keyboard.press("ControlOrMeta+z");
	await expect(handle).toHaveAttribute("aria-valuenow", "750");

	await handle.press("ArrowRight");
	const field = page.getByRole("spinbutton", { name: "Acquisition range", exact: true });
	await expect.poll(async () => Number(await field.inputValue())).toBeGreaterThan(750);
});

test("an error leaves the last good run, with a link to its field", async ({ launch }) => {
	const app = await launch();
	const preview = previewOf(app);
	await preview.goToTick(MID_FIGHT);
	const hash = await preview.hash();
	const field = app.page.getByRole("spinbutton", { name: "Attack range" });
	await field.fill("-5");
	await field.blur();
	await preview.run.getByRole("button", { name: /Attack range must be at least 0/ }).click();
	await expect(field).toBeFocused();
	expect(await preview.hash()).toBe(hash);

	await app.page.keyboard.press("ControlOrMeta+z");
	await expect(preview.run).not.toHaveAttribute("data-stale");
	expect(await preview.hash()).toBe(hash);
});
