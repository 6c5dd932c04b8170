// Does one job in a process of its own, and prints the most memory that the process held, in MiB.
import { readFileSync } from "node:fs";
import { JOBS } from "./jobs.ts";

const [name, folder] = process.argv.slice(2);
const job = Object.entries(JOBS).find(([known]) => known === name)?.[1];
if (!job || folder === undefined) throw new Error("Give a job's name and a project's folder.");
await job(folder);
console.log(peakKiB() / 1024);

/** On Linux, `maxRSS` starts from the size of the process that started this one. */
function peakKiB(): number {
	const status = process.platform === "linux" ? readFileSync("/proc/self/status", "utf8") : "";
	return Number(status.match(/^VmHWM:\s*(\d+)/m)?.[1] ?? process.resourceUsage().maxRSS);
}
