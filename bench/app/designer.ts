// What the benchmarks do in the app, as a designer would.
import type { Page } from "@playwright/test";

export async function openRecord(page: Page, address: string): Promise<void> {
	await page.getByRole("tree").waitFor();
	await page.keyboard.press("ControlOrMeta+k");
	await page.getByRole("dialog").getByRole("combobox").fill(address);
	await page.getByRole("option", { selected: true }).filter({ hasText: address }).waitFor();
	await page.keyboard.press("Enter");
	await page.locator(`.record-bar[data-record="${address}"]`).waitFor();
}

/** With the melee minion open beside it. */
export async function watch(page: Page, scenario: string): Promise<void> {
	await openRecord(page, "units/melee");
	await page.getByRole("combobox", { name: "Scenario", exact: true }).selectOption(scenario);
	await previewWith(page, "scenario", scenario);
}

export async function goToTick(page: Page, tick: number): Promise<void> {
	await page.getByRole("slider", { name: "Time" }).fill(String(tick));
	await previewWith(page, "tick", tick);
}

/** Resolves to the run's last tick. */
export async function playedAhead(page: Page): Promise<number> {
	await page.locator(".timeline:not([data-busy])").waitFor();
	return Number(await page.getByRole("slider", { name: "Time" }).getAttribute("max"));
}

export function previewWith(page: Page, name: string, value: string | number): Promise<void> {
	return page.locator(`.preview-run[data-${name}="${value}"]`).waitFor();
}

export function attackRangeHandle(page: Page) {
	return page.getByRole("slider", { name: "Attack range", exact: true });
}

/** Does something that moves the handle, and resolves to its new value. */
export async function changeAttackRange(page: Page, act: () => Promise<void>): Promise<number> {
	const handle = attackRangeHandle(page);
	const before = await handle.getAttribute("aria-valuenow");
	await act();
	await handle.and(page.locator(`:not([aria-valuenow="${before}"])`)).waitFor();
	return Number(await handle.getAttribute("aria-valuenow"));
}
