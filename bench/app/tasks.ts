// The browser's own trace has every task, where a page can see only those over 50 ms.
import type { Browser, Page } from "@playwright/test";

interface TraceEvent {
	readonly name: string;
	readonly pid: number;
	readonly tid: number;
	/** In microseconds: by the clock, and of the thread's own work. */
	readonly dur?: number;
	readonly tdur?: number;
}

export interface Tasks {
	readonly count: number;
	readonly longestMs: number;
	/** Without the time that the thread spent waiting for a core. */
	readonly longestWorkMs: number;
}

const MARK = "muster-page-thread";

/** Of the page's thread, while `work` is done. */
export async function tasksDuring(
	browser: Browser,
	page: Page,
	work: () => Promise<void>,
): Promise<Tasks> {
	await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
	await page.evaluate((mark) => void performance.mark(mark), MARK);
	await work();
	const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(
		String(await browser.stopTracing()),
	);
	const thread = traceEvents.find(({ name }) => name === MARK);
	const tasks = traceEvents.filter(
		({ name, pid, tid }) => name.endsWith("RunTask") && pid === thread?.pid && tid === thread.tid,
	);
	if (tasks.length === 0) throw new Error("The trace holds no task of the page's thread.");
	const longest = (time: "dur" | "tdur") =>
		tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0) / 1000;
	return { count: tasks.length, longestMs: longest("dur"), longestWorkMs: longest("tdur") };
}
