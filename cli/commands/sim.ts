import { resolve } from "node:path";
import { Option } from "commander";
import type { Compilation } from "../../core/compile/compilation.ts";
import { refuse, succeed } from "../../core/result.ts";
import type { RunRefusal } from "../../core/runs/outcome.ts";
import { planRun, SCENARIOS } from "../../core/runs/plan.ts";
import { builtInPlayer } from "../../core/runs/player.ts";
import { MAX_RUNS } from "../../core/runs/study.ts";
import { MAX_JOBS } from "../../host/runs/limits.ts";
import { playSeed } from "../../host/runs/play-seed.ts";
import type { Call, Subcommand } from "../command.ts";
import { openContent, recordNamed } from "../content.ts";
import { setOption, wholeNumber } from "../options.ts";
import { blameContent, type Failure, type Outcome, type Report } from "../outcome.ts";
import { runReport, studyReport } from "../run-reports.ts";

interface Options {
	readonly seed: number;
	readonly trace?: string;
	readonly runs?: number;
	readonly jobs?: number;
}

export const command: Subcommand<Options> = {
	declare: (syntax) =>
		syntax
			.argument("<scenario>", "the scenario's id")
			.option("--seed <number>", "the same seed gives the same run", wholeNumber(0, 2 ** 32 - 1), 1)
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

function once(call: Call<Options>, compilation: Compilation, id: string): Outcome<Report> {
	const { seed, trace } = call.options;
	const plan = planRun(compilation, id);
	if (!plan.ok) return failureOf(plan);
	const file = trace === undefined ? undefined : resolve(call.workingFolder, trace);
	const played = playSeed(builtInPlayer(plan.value), seed, { file });
	return played.ok ? succeed(runReport(played.value)) : failureOf(played);
}

async function many(
	{ options, progress }: Call<Options>,
	compilation: Compilation,
	id: string,
	runs: number,
): Promise<Outcome<Report>> {
	const { studyScenario } = await import("../../host/runs/study-scenario.ts");
	const study = await studyScenario(compilation, id, { ...options, runs, onProgress: progress });
	return study.ok ? succeed(studyReport(study.value)) : failureOf(study);
}

function failureOf({ message, problems }: RunRefusal): Failure {
	return problems.length > 0 ? blameContent(message, problems) : refuse(message);
}
