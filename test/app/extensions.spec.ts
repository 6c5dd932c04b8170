import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixture.ts";

const SIEGE = join(import.meta.dirname, "../../examples/siege");

test("a project with code of its own opens clean, and its kind of scenario gets a form", async ({
	launch,
}) => {
	const app = await launch({ prepare: (folder) => cpSync(SIEGE, folder, { recursive: true }) });
	await app.openRecord("scenarios/night-raid");
	await expect(app.page.getByLabel("Gate health")).toHaveValue("61");
	await expect(app.page.getByRole("button", { name: "Problems 0" })).toBeVisible();
});
