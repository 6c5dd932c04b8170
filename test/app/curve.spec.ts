import { cellsOf, knobOf, pull } from "./charts.ts";
import { expect, test } from "./fixture.ts";

const FILE = "curves/fast-then-slow.json";

async function openCurve(launch, address = "curves/fast-then-slow", options = undefined) {
	const app = await launch(options);
	await app.openRecord(address);
	const { page } = app;
	const values = page.getByRole("table", { name: "Values" });
	return {
		app,
		page,
		points: page.getByRole("slider", { name: /^Point \d+$/ }),
		valueAt: (level) => cellsOf(values, `${level}`).first(),
		savedAt: (level) => cellsOf(values, `${level}`).nth(2),
	};
}

test("a dragged point changes the values, the file and the export", async ({ launch }) => {
	const { app, page, points, valueAt, savedAt } = await openCurve(launch);
	await expect(valueAt(5)).toHaveText("50");
	const [first, middle] = [await knobOf(points.first()), await knobOf(points.nth(1))];

	// The first two points are 90 apart in value, so this is 36 down, with a hand's wobble.
	await pull(points.nth(1), 2, (first.y - middle.y) * 0.4);
	await expect(valueAt(10)).toHaveText("64");
	await page.mouse.up();
	await expect(valueAt(5)).toHaveText("34");
	await expect(valueAt(20)).toHaveText("108");
	await expect(savedAt(5)).toHaveText("50");
	await expect(page.locator(".chart-saved")).toBeVisible();

	await app.save();
	expect(await app.expectOneValueChanged(FILE, "/points/1/y")).toBe(64);
	await expect(page.locator(".chart-saved")).toHaveCount(0);
	expect((await app.cli("check")).status).toBe(0);
	expect((await app.cli("export", "data")).status).toBe(0);
	const { records } = JSON.parse(await app.read("build/data/curves.json"));
	expect(records.find(({ id }) => id === "fast-then-slow").points[1]).toEqual({ x: 10, y: 64 });
});

test("a drag is one undo step, Escape cancels it, and arrow keys do its job", async ({
	launch,
}) => {
	const { page, points } = await openCurve(launch);
	const middle = points.nth(1);
	const expectAt = (text) => expect(middle).toHaveAttribute("aria-valuetext", text);

	await pull(middle, 600, 0);
	await expectAt("100 at Level 24");
	await page.keyboard.press("Escape");
	await page.mouse.up();
	await expectAt("100 at Level 10");

	await pull(middle, -60, 40);
	await page.mouse.up();
	await expect(middle).not.toHaveAttribute("aria-valuenow", "100");
	await page.keyboard.press("ControlOrMeta+z");
	await expectAt("100 at Level 10");

	await middle.focus();
	for (const key of ["ArrowRight", "ArrowUp", "Shift+ArrowUp"]) await page.keyboard.press(key);
	await expectAt("111 at Level 11");
});

test("points are added where the curve is double-clicked, and removed", async ({ launch }) => {
	const { app, page, points, valueAt } = await openCurve(launch);
	const before = await app.read(FILE);
	const [middle, last] = [await knobOf(points.nth(1)), await knobOf(points.last())];
	const level15 = { x: middle.x + (last.x - middle.x) / 3, y: last.y };

	await page.mouse.move(level15.x, level15.y);
	await expect(page.locator(".chart-readout")).toHaveText("Level 15110");
	await page.mouse.dblclick(level15.x, level15.y);
	await expect(points).toHaveCount(4);
	await expect(valueAt(15)).toHaveText("130");

	await page.keyboard.press("Delete");
	await expect(points).toHaveCount(3);
	await page.getByRole("button", { name: "Add point", exact: true }).first().click();
	await expect(points).toHaveCount(4);
	await page.getByRole("button", { name: "Remove point", exact: true }).first().click();
	await expect(points).toHaveCount(3);
	await app.save();
	expect(await app.read(FILE)).toBe(before);
});

test("a curve lists what uses it", async ({ launch }) => {
	const { page } = await openCurve(launch, "curves/crown-by-luck");
	const uses = page.getByRole("list", { name: "Records that use this curve" });
	await uses.getByRole("button", { name: "Boss hoard" }).click();
	await expect(page.getByRole("table", { name: "Item odds" })).toContainText("Crown of the Deep");
});

test("a half-typed curve says what it lacks", async ({ launch }) => {
	const broken = [
		[{ points: 7 }, "A curve needs at least one point."],
		[{ points: [{ x: 1 }, null, { x: 2, y: "3" }] }, "Every point needs a number"],
		[{ points: [5, 2].map((x) => ({ x, y: 1e99 })), round: 4 }, "Point 2 must lie to the right"],
	];
	const collections = {
		curves: { files: "curves.json", recordSchema: "muster:curve", records: "/*" },
	};
	const files = {
		"muster.json": { format: 1, name: "Broken", collections },
		"curves.json": broken.map(([curve], i) => ({ id: `c${i}`, ...curve })),
	};
	const app = await launch({ files });
	for (const [i, [, trouble]] of broken.entries()) {
		await app.openRecord(`curves/c${i}`);
		await expect(app.page.locator(".chart-toolbar")).toContainText(trouble);
	}
});
