import { expect } from "./fixture.ts";

/** For one try among many. */
const BRIEFLY = { timeout: 1000 };

/** The right-hand panel, as a designer works it. */
export function previewOf(app) {
	const { page } = app;
	const run = page.locator(".preview-run");
	const canvas = run.getByLabel("The scenario, playing");
	const timeline = page.getByRole("slider", { name: "Time" });
	return {
		run,
		decisions: page.getByRole("region", { name: "Latest decisions" }),
		why: page.getByRole("region", { name: "Why" }),
		hands: page.getByRole("group", { name: "Hands on" }),
		canvas,
		choose: (name: string) =>
			page.getByRole("combobox", { name: "Scenario", exact: true }).selectOption({ label: name }),
		showPage: (name: string) =>
			page.getByRole("radiogroup", { name: "Readout" }).getByRole("radio", { name }).click(),
		pick: (name: string) =>
			page.getByRole("combobox", { name: "Whose decisions" }).selectOption({ label: name }),
		/** Clicks the picture at a place in the world's own units. */
		async clickAt({ x, y }) {
			const [scale, left, top] = (await canvas.getAttribute("data-view")).split(" ").map(Number);
			await canvas.click({ position: { x: x * scale + left, y: y * scale + top } });
		},
		/** The link in the Why page that leads to an address, such as `units/melee#/attackRange`. */
		linkTo: (address: string) => run.locator(`.why-link[title="${address}"]`).first(),
		hash: () => run.getAttribute("data-hash"),
		picture: () => canvas.evaluate((element) => element.toDataURL()),
		async goToTick(tick: number) {
			// Filling in the tick that a playing run is already at would not pause it.
			await page.getByRole("button", { name: "Step back" }).click();
			await timeline.fill(String(tick));
			await expect(run).toHaveAttribute("data-tick", String(tick));
		},
		async endHash() {
			// The end moves when a change is replayed, so End may have to be pressed again.
			await expect(async () => {
				await timeline.press("End");
				const last = await timeline.getAttribute("max");
				await expect(run).toHaveAttribute("data-tick", last, BRIEFLY);
			}).toPass();
			return run.getAttribute("data-hash");
		},
		/** Played to its end, the preview agrees with `muster sim` on the saved files. Gives the hash. */
		async expectToEndAsTheCommandDoes(...flags: string[]) {
			const scenario = await run.getAttribute("data-scenario");
			const { stdout } = await app.cli("sim", scenario, ...flags, "--format", "json");
			const { hash } = JSON.parse(stdout);
			await expect(async () => {
				await timeline.press("End");
				await expect(run).toHaveAttribute("data-hash", hash, BRIEFLY);
			}).toPass();
			await expect(run).toContainText(`Ended on ${hash}`);
			return hash;
		},
	};
}
