import type { Page } from "@playwright/test";
import {
	attackRangeHandle,
	changeAttackRange,
	goToTick,
	playedAhead,
	previewWith,
	watch,
} from "../app/designer.ts";
import { inChromium, onSample } from "../app/session.ts";
import type { Benchmark } from "../benchmark.ts";
import { sampleSimulation } from "../sample.ts";

const SCENARIO = "lane-match";
const PLAYED_SECONDS = 3600;
const EDITS = 1000;
const WARM_UP_EDITS = 100;
/** The first waves are on their way. */
const EDITED_AT_SECONDS = 100;
const TICK_SECONDS = sampleSimulation(SCENARIO).tickSeconds;

declare global {
	interface Performance {
		measureUserAgentSpecificMemory(): Promise<{ bytes: number }>;
	}
}

export const benchmark: Benchmark = {
	meaning: `the memory of the page and its workers after an hour of play and ${EDITS} edits, over that before`,
	goal: { atMost: 1.1 },

	measure: () => inChromium((browser) => onSample(browser, playAndEdit)),
};

/** Each reading is taken with the same match played to its end, beside its ghost. */
async function playAndEdit(page: Page) {
	await watch(page, SCENARIO);
	await page.getByRole("combobox", { name: "Speed" }).selectOption("64");
	await changeAttackRange(page, () => attackRangeHandle(page).press("Shift+ArrowRight"));
	await edit(page, WARM_UP_EDITS);
	await playMatch(page, 1);
	const beforeMB = await megabytesOf(page);

	const start = performance.now();
	let playedSeconds = 0;
	for (let seed = 2; playedSeconds < PLAYED_SECONDS; seed++) {
		playedSeconds += await playMatch(page, seed);
	}
	const timesRealTime = playedSeconds / ((performance.now() - start) / 1000);
	await edit(page, EDITS);
	await playMatch(page, 1);
	const afterMB = await megabytesOf(page);
	return {
		ratio: afterMB / beforeMB,
		details: { beforeMB, afterMB, playedSeconds, timesRealTime },
	};
}

/** Up and down by turns, so that an even number ends where it began. */
async function edit(page: Page, times: number): Promise<void> {
	await goToTick(page, Math.round(EDITED_AT_SECONDS / TICK_SECONDS));
	for (let done = 0; done < times; done++) {
		const key = done % 2 === 0 ? "ArrowRight" : "ArrowLeft";
		await changeAttackRange(page, () => attackRangeHandle(page).press(key));
	}
}

/** Resolves to its length in seconds. */
async function playMatch(page: Page, seed: number): Promise<number> {
	await goToTick(page, 0);
	await page.getByRole("textbox", { name: "Seed" }).fill(String(seed));
	await page.getByRole("button", { name: "Play", exact: true }).click();
	const lastTick = await playedAhead(page);
	await previewWith(page, "tick", lastTick);
	return lastTick * TICK_SECONDS;
}

async function megabytesOf(page: Page): Promise<number> {
	const { bytes } = await page.evaluate(() => performance.measureUserAgentSpecificMemory());
	return bytes / 1e6;
}
