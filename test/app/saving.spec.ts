import { chmodSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bestiary, CUB, WOLF } from "./bestiary.ts";
import { expect, test } from "./fixture.ts";

const FILE = "monsters/wolf.json";
const MINE = WOLF.replace("700", "750");
const THEIRS = WOLF.replace("700", "900");

async function openWolf(launch, files = {}) {
	const app = await launch(bestiary(files));
	await app.openRecord("monsters/wolf");
	const { page } = app;
	return {
		app,
		page,
		health: page.getByRole("spinbutton", { name: "Health" }),
		answer: (name) => page.getByRole("dialog").getByRole("button", { name }).click(),
		status: page.locator(".status-saved"),
		comeBack: () => page.evaluate(() => dispatchEvent(new Event("focus"))),
	};
}

test("a byte-order mark, UTF-16 and CRLF survive a save", async ({ launch }) => {
	const wide = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
	const { app, health } = await openWolf(launch, { [FILE]: wide(WOLF) });
	await health.fill("750");
	await app.save();
	expect(readFileSync(join(app.folder, FILE))).toEqual(wide(MINE));
});

test.describe("a file that someone else has changed", () => {
	async function collide(launch) {
		const wolf = await openWolf(launch);
		await wolf.health.fill("750");
		await expect(wolf.status).toHaveText("1 unsaved file");
		wolf.app.write({ [FILE]: THEIRS });
		await wolf.comeBack();
		await wolf.page.keyboard.press("ControlOrMeta+s");
		await expect(wolf.page.getByRole("dialog")).toContainText(`${FILE} was changed`);
		return wolf;
	}

	test("is left alone until the designer chooses to overwrite it", async ({ launch }) => {
		const { app, page, answer, status } = await collide(launch);
		await page.keyboard.press("Enter");
		await expect(status).toHaveText("1 unsaved file");
		expect(app.read(FILE)).toBe(THEIRS);
		await page.keyboard.press("ControlOrMeta+s");
		await answer("Overwrite with mine");
		await expect(status).toHaveText("All saved");
		expect(app.read(FILE)).toBe(MINE);
	});

	test("can be taken, and Undo brings the designer's own back", async ({ launch }) => {
		const { app, page, answer, health, status } = await collide(launch);
		await answer("Take theirs");
		await expect(health).toHaveValue("900");
		await expect(status).toHaveText("All saved");
		await page.keyboard.press("ControlOrMeta+z");
		await expect(health).toHaveValue("750");
		await page.keyboard.press("ControlOrMeta+s");
		await expect(page.getByRole("dialog")).toContainText(`${FILE} was changed`);
		expect(app.read(FILE)).toBe(THEIRS);
	});

	test("is read again once the designer's own edit is undone", async ({ launch }) => {
		const { page, answer, health } = await collide(launch);
		await answer("Cancel");
		await expect(page.getByRole("dialog")).toHaveCount(0);
		await page.keyboard.press("ControlOrMeta+z");
		await expect(health).toHaveValue("900");
	});

	test("is read again if it has no edits here, and Undo doesn't take it back", async ({
		launch,
	}) => {
		const { app, page, health } = await openWolf(launch);
		await health.fill("750");
		await app.save();
		app.write({ [FILE]: THEIRS, "monsters/bat.json": { id: "bat", name: "Bat", health: 1 } });
		rmSync(join(app.folder, "monsters/cub.json"));
		await expect(health).toHaveValue("900");
		await expect(page.getByRole("treeitem", { level: 2 })).toHaveText(["Bat", "Wolf"]);
		await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
	});
});

test("a file that can't be saved says why, keeps its edit, and stops no other", async ({
	launch,
}) => {
	const { app, page, health, status } = await openWolf(launch);
	await health.fill("750");
	await app.openRecord("monsters/cub");
	await health.fill("91");
	chmodSync(join(app.folder, "monsters/cub.json"), 0o444);
	await page.keyboard.press("ControlOrMeta+s");
	await expect(page.getByRole("alert")).toContainText("cub.json was not saved. It is read-only.");
	await expect(status).toHaveText("1 unsaved file");
	expect(app.read(FILE)).toBe(MINE);

	chmodSync(join(app.folder, "monsters/cub.json"), 0o644);
	await app.save();
	expect(app.read("monsters/cub.json")).toBe(CUB.replace("90", "91"));
	await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe("with the server gone", () => {
	test.use({ expectedErrors: /ERR_CONNECTION|ERR_INCOMPLETE_CHUNKED/ });

	test("a save says so, and the edit stays", async ({ launch }) => {
		const { app, page, health, status } = await openWolf(launch);
		await health.fill("750");
		await app.server.stop();
		await page.keyboard.press("ControlOrMeta+s");
		await expect(page.getByRole("alert")).toContainText("Muster isn't answering");
		await expect(status).toHaveText("1 unsaved file");
		await expect(health).toHaveValue("750");
	});
});

test("closing the page with unsaved work asks first", async ({ launch }) => {
	const { page, health, status } = await openWolf(launch);
	await health.click();
	await health.fill("750");
	await expect(status).toHaveText("1 unsaved file");
	const asking = page.waitForEvent("dialog");
	await page.close({ runBeforeUnload: true });
	const dialog = await asking;
	expect(dialog.type()).toBe("beforeunload");
	await dialog.dismiss();
});

test("the list of changes reverts a file, and that can be undone", async ({ launch }) => {
	const { page, health, status } = await openWolf(launch);
	await health.fill("750");
	await page.getByRole("button", { name: "Changes 1" }).click();
	await expect(page.getByRole("region", { name: "Unsaved changes" })).toContainText("ChangedWolf");
	await page.getByRole("button", { name: `Revert all of ${FILE}` }).click();
	await expect(status).toHaveText("All saved");
	await page.keyboard.press("ControlOrMeta+z");
	await expect(health).toHaveValue("750");
});
