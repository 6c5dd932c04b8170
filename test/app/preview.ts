import { expect } from "./fixture.ts";

/** The right-hand panel, as a designer works it. */
export function previewOf(app) {
	const { page } = app;
	const run = page.locator(".preview-run");
	const timeline = page.getByRole("slider", { name: "Time" });
	return {
		run,
		decisions: page.getByRole("region", { name: "Latest decisions" }),
		hash: () => run.getAttribute("data-hash"),
		picture: () => run.locator("canvas").evaluate((canvas) => canvas.toDataURL()),
		async goToTick(tick: number) {
			await timeline.fill(String(tick));
			await expect(run).toHaveAttribute("data-tick", String(tick));
		},
		/** Played to its end, the preview agrees with `muster sim` on the saved files. */
		async expectToEndAsTheCommandDoes() {
			const scenario = await run.getAttribute("data-scenario");
			const { stdout } = await app.cli("sim", scenario, "--seed", "1", "--format", "json");
			await timeline.press("End");
			await expect(run).toHaveAttribute("data-hash", JSON.parse(stdout).hash);
		},
	};
}
