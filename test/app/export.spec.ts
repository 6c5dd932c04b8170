import { bestiary } from "./bestiary.ts";
import { expect, test } from "./fixture.ts";

async function openWithExportTo(launch, out) {
	const { files } = bestiary();
	files["muster.json"].exports = { game: { target: "json", out } };
	const app = await launch({ files });
	await app.openRecord("monsters/wolf");
	const { page } = app;
	return {
		app,
		page,
		health: page.getByRole("spinbutton", { name: "Health" }),
		answer: (name) => page.getByRole("dialog").getByRole("button", { name }).click(),
		async exportGame() {
			await page.getByRole("button", { name: "Export", exact: true }).click();
			await page.getByRole("menuitem", { name: "Export game" }).click();
		},
	};
}

test("an export offers to save first, and says what it wrote", async ({ launch }) => {
	const { app, page, health, exportGame } = await openWithExportTo(launch, "build");
	await health.fill("750");
	await exportGame();
	await expect(page.getByRole("button", { name: "Save and export" })).toBeFocused();
	await page.keyboard.press("Enter");
	await expect(page.getByRole("alert")).toContainText("build: 3 files updated");
	const { records } = JSON.parse(app.read("build/monsters.json"));
	expect(records.find(({ id }) => id === "wolf").health).toBe(750);
});

test("content with an error is not exported, and the notice leads to it", async ({ launch }) => {
	const { app, page, health, answer, exportGame } = await openWithExportTo(launch, "build");
	await health.fill("-1");
	await exportGame();
	await answer("Save and export");
	await page.getByRole("button", { name: "Show problems" }).click();
	await expect(page.getByRole("region", { name: "Problems" })).toContainText("at least 0");
	expect(app.has("build")).toBe(false);
});

test("an export outside the project asks first", async ({ launch }) => {
	const { app, page, answer, exportGame } = await openWithExportTo(launch, "../game");
	await exportGame();
	await answer("Cancel");
	expect(app.has("../game")).toBe(false);
	await exportGame();
	await answer("Export there");
	await expect(page.getByRole("alert")).toContainText("Exported");
	expect(app.has("../game/monsters.json")).toBe(true);
});

test("an export is added without opening JSON", async ({ launch }) => {
	const app = await launch(bestiary());
	const { page } = app;
	await page.getByRole("button", { name: "Export", exact: true }).click();
	await page.getByRole("menuitem", { name: "Add an export" }).click();
	await page.getByRole("combobox", { name: "Format" }).selectOption("typescript");
	await page.getByRole("textbox", { name: "Folder" }).fill("/game");
	await page.keyboard.press("Enter");
	await expect(page.getByRole("dialog").getByRole("alert")).toContainText("every machine");
	await page.getByRole("textbox", { name: "Folder" }).fill("build\\web\\");
	await page.keyboard.press("Enter");
	await page.getByRole("button", { name: "Save and export" }).click();
	await expect(page.getByRole("alert")).toContainText("Exported");
	const { exports } = JSON.parse(app.read("muster.json"));
	expect(exports).toEqual({ web: { target: "typescript", out: "build/web" } });
	expect(app.has("build/web/index.ts")).toBe(true);
});
