import { resolve } from "node:path";
import { refuse, succeed } from "../../core/result.ts";
import { withJsonLines } from "../../host/json-lines.ts";
import { createSimulation } from "../../sim/scenarios.ts";
import { run } from "../../sim/shared/run.ts";
import type { Simulation } from "../../sim/shared/simulation.ts";
import type { Trace } from "../../sim/shared/trace.ts";
import type { Call, Subcommand } from "../command.ts";
import { openContent } from "../content.ts";
import { setOption, wholeNumber } from "../options.ts";
import type { Outcome, Report } from "../outcome.ts";
import { playedRecord } from "../played-record.ts";
import { columns, counted } from "../print.ts";

const SCENARIOS = "scenarios";

interface Options {
	readonly seed: number;
	readonly trace?: string;
}

export const command: Subcommand<Options> = {
	declare: (syntax) =>
		syntax
			.argument("<scenario>", "the scenario's id")
			.option("--seed <number>", "the same seed gives the same run", wholeNumber(0, 2 ** 32 - 1), 1)
			.option("--trace <file>", "write every decision to this file, as JSON Lines")
			.addOption(setOption()),

	async run(call) {
		const simulation = await simulationOf(call);
		if (!simulation.ok) return simulation;
		const { seed, trace } = call.options;
		if (trace === undefined) return succeed(play(simulation.value, seed));
		const file = resolve(call.workingFolder, trace);
		return withJsonLines(file, (addLine) => play(simulation.value, seed, addLine));
	},
};

async function simulationOf(call: Call): Promise<Outcome<Simulation>> {
	const opened = await openContent(call);
	if (!opened.ok) return opened;
	const { compilation } = opened.value;
	const [named = ""] = call.args;
	const isId = compilation.collections.get(SCENARIOS)?.records.has(named);
	const id = isId ? named : named.replace(`${SCENARIOS}/`, "");
	const address = { collection: SCENARIOS, id };
	const played = playedRecord(compilation, address, [SCENARIOS], "a muster:scenario");
	if (!played.ok) return played;
	const { content } = played.value;
	const scenario = content.scenarios?.find((each) => each.id === id);
	return scenario ? succeed(createSimulation(content, scenario)) : refuse(`No scenario '${id}'.`);
}

function play(simulation: Simulation, seed: number, trace?: Trace): Report {
	const counts = new Map<string, number>();
	const { ticks, hash, metrics } = run(simulation, seed, (decision) => {
		counts.set(decision.rule, (counts.get(decision.rule) ?? 0) + 1);
		trace?.(decision);
	});
	const fired = Object.fromEntries([...counts].sort(([a], [b]) => (a < b ? -1 : 1)));
	const length = `${counted(ticks, "tick")} (${rounded(ticks * simulation.tickSeconds)} s)`;
	const text = [
		`Seed ${seed} ran for ${length} and ended on hash ${hash}.`,
		table("Metric", "Value", metrics),
		table("Rule", "Fired", fired),
	].join("\n\n");
	return { text, json: { seed, ticks, hash, metrics, fired } };
}

function table(names: string, values: string, figures: Readonly<Record<string, number>>): string {
	const rows = Object.entries(figures).map(([name, value]) => [name, rounded(value)]);
	return columns([[names, values], ...rows]);
}

function rounded(value: number): string {
	return String(Number(value.toFixed(3)));
}
