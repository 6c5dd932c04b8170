// `npm run bench`, with names to run only those, and `--json`.
import { cpus, totalmem } from "node:os";
import { Argument, Command } from "commander";
import { type Figures, type Goal, meets } from "./benchmark.ts";
import { BENCHMARKS } from "./benchmarks.ts";

interface Result extends Figures {
	readonly name: string;
	readonly meaning: string;
	readonly goal: Goal;
	readonly met: boolean;
}

const call = new Command("npm run bench --")
	.addArgument(new Argument("[names...]", "default: all of them").choices([...BENCHMARKS.keys()]))
	.option("--json", "print one JSON document")
	.parse();
const { json } = call.opts<{ json?: boolean }>();

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${process.platform}, Node ${process.versions.node}`;
if (!json) console.log(machine);

const results: Result[] = [];
for (const [name, load] of BENCHMARKS) {
	if (call.args.length > 0 && !call.args.includes(name)) continue;
	const { benchmark } = await load();
	const { meaning, goal } = benchmark;
	const { ratio, details } = await benchmark.measure();
	const result = { name, ratio, meaning, goal, met: meets(goal, ratio), details };
	results.push(result);
	if (!json) console.log(describe(result));
}
if (json) console.log(JSON.stringify({ machine, results }, null, 2));

function describe({ name, ratio, meaning, goal, met, details }: Result): string {
	const wanted = "atLeast" in goal ? `at least ${goal.atLeast}` : `at most ${goal.atMost}`;
	const facts = Object.entries(details).map(([key, value]) => `${key} ${Number(value.toFixed(2))}`);
	return `\n${name}: ${ratio.toFixed(2)} (goal: ${wanted}; ${met ? "met" : "MISSED"})\n  ${meaning}\n  ${facts.join(", ")}`;
}
