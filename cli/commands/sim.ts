import { resolve } from "node:path";
import { Option } from "commander";
import type { Compilation } from "../../core/compile/compilation.ts";
import { refuse, succeed } from "../../core/result.ts";
import type { RunRefusal } from "../../core/runs/outcome.ts";
import { planRun, SCENARIOS } from "../../core/runs/plan.ts";
import { MAX_RUNS } from "../../core/runs/study.ts";
import { MAX_JOBS, SCRIPT_TIMEOUT_SECONDS } from "../../host/runs/limits.ts";
import { playOnce } from "../../host/runs/play-once.ts";
import type { ThreadOptions } from "../../host/runs/run-thread.ts";
import type { Call, Subcommand } from "../command.ts";
import { openContent, recordNamed } from "../content.ts";
import { setOption, wholeNumber } from "../options.ts";
import { blameContent, type Failure, type Outcome, type Report } from "../outcome.ts";
import { runReport, studyReport } from "../run-reports.ts";

interface Options {
	readonly seed?: number;
	readonly trace?: string;
	readonly runs?: number;
	readonly jobs?: number;
	readonly allowScripts?: boolean;
	readonly scriptTimeout: number;
}

export const command: Subcommand<Options> = {
	declare: (syntax) =>
		syntax
			.argument("<scenario>", "the scenario's id")
			.option(
				"--seed <number>",
				"the same seed gives the same run (default: its recording's, or 1)",
				wholeNumber(0, 2 ** 32 - 1),
			)
			.option("--trace <file>", "write every decision to this file, as JSON Lines")
			.addOption(
				new Option("--runs <count>", "play seeds 1 to this, and give each metric's mean")
					.argParser(wholeNumber(1, MAX_RUNS))
					.conflicts(["seed", "trace"]),
			)
			.option(
				"--jobs <count>",
				"threads for --runs (default: one for each core)",
				wholeNumber(1, MAX_JOBS),
			)
			.option("--allow-scripts", "let the project's own code run, with your rights")
			.option(
				"--script-timeout <seconds>",
				"stop a script that takes longer than this over one call",
				wholeNumber(1, 86_400),
				SCRIPT_TIMEOUT_SECONDS,
			)
			.addOption(setOption()),

	async run(call) {
		const { runs, jobs } = call.options;
		if (runs === undefined && jobs !== undefined) return refuse("--jobs needs --runs.");
		const opened = await openContent(call);
		if (!opened.ok) return opened;
		const { compilation } = opened.value;
		const [named = ""] = call.args;
		const isId = compilation.collections.get(SCENARIOS)?.records.has(named);
		const id = isId ? named : named.replace(`${SCENARIOS}/`, "");
		const found = recordNamed(compilation, SCENARIOS, id);
		if (!found.ok) return found;
		return runs === undefined ? once(call, compilation, id) : many(call, compilation, id, runs);
	},
};

async function once(
	call: Call<Options>,
	compilation: Compilation,
	id: string,
): Promise<Outcome<Report>> {
	const plan = planRun(compilation, id, call.options);
	if (!plan.ok) return failureOf(plan);
	const { seed = plan.value.scenario.recording?.seed ?? 1, trace } = call.options;
	const tracing = { file: trace === undefined ? undefined : resolve(call.workingFolder, trace) };
	const played = await playOnce(plan.value, seed, tracing, threadOptions(call));
	return played.ok ? succeed(runReport(played.value)) : failureOf(played);
}

async function many(
	call: Call<Options>,
	compilation: Compilation,
	id: string,
	runs: number,
): Promise<Outcome<Report>> {
	const { studyScenario } = await import("../../host/runs/study-scenario.ts");
	const { jobs, allowScripts } = call.options;
	const options = { runs, jobs, allowScripts, onProgress: call.progress, ...threadOptions(call) };
	const study = await studyScenario(compilation, id, options);
	return study.ok ? succeed(studyReport(study.value)) : failureOf(study);
}

function threadOptions({ options, note }: Call<Options>): ThreadOptions {
	return { scriptTimeoutSeconds: options.scriptTimeout, onLog: note };
}

function failureOf({ message, problems }: RunRefusal): Failure {
	return problems.length > 0 ? blameContent(message, problems) : refuse(message);
}
