import { expect, test } from "@playwright/test";
import { matchScript, PINNED_HASHES } from "../sim/matches.ts";

for (const [id, hash] of Object.entries(PINNED_HASHES)) {
	test(`${id} ends on its pinned hash in Chromium`, async ({ page }) => {
		expect(await page.evaluate(matchScript(id))).toBe(hash);
	});
}
