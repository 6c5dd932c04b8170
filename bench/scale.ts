import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeArmoury } from "./armoury.ts";
import type { Benchmark, Figures } from "./benchmark.ts";
import { JOBS, type JobName } from "./jobs.ts";
import { interleave, race } from "./race.ts";

const SMALL = 10_000;
const LARGE = 100_000;

/** `prepare` adds what the job needs to each project, untimed. */
export function scaleOf(job: JobName, prepare: (project: string) => void = () => {}): Benchmark {
	return {
		meaning: `${job} of ${LARGE} records over ${SMALL}: the worse of time and memory`,
		goal: { atMost: 12 },
		async measure() {
			const folder = mkdtempSync(join(tmpdir(), "muster-bench-"));
			try {
				return await measureIn(folder, job, prepare);
			} finally {
				rmSync(folder, { recursive: true });
			}
		},
	};
}

async function measureIn(
	folder: string,
	job: JobName,
	prepare: (project: string) => void,
): Promise<Figures> {
	const projectOf = (records: number) => writeArmoury(join(folder, `${records}`), records);
	const [least, small, large] = [projectOf(1), projectOf(SMALL), projectOf(LARGE)];
	for (const project of [least, small, large]) prepare(project);
	const side = (project: string, records: number) => ({
		run: () => JOBS[job](project),
		answer: (done: number) => records - done,
	});
	const [smallMs, largeMs] = await race(side(small, SMALL), side(large, LARGE));

	// Less what Node and Muster take for one record, which would hide how the rest grows.
	const added = (project: string) => () => peakMiB(job, project) - peakMiB(job, least);
	const [smallMiB, largeMiB] = await interleave(added(small), added(large), 0);
	const [timeRatio, memoryRatio] = [largeMs / smallMs, largeMiB / smallMiB];
	return {
		ratio: Math.max(timeRatio, memoryRatio),
		details: { timeRatio, smallMs, largeMs, memoryRatio, smallMiB, largeMiB },
	};
}

function peakMiB(job: JobName, project: string): number {
	const words = ["bench/dist/peak-memory.js", job, project];
	return Number(execFileSync(process.execPath, words, { encoding: "utf8" }));
}
