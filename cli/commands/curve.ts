import type { Compilation } from "../../core/compile/compilation.ts";
import { type Result, refuse, succeed } from "../../core/result.ts";
import { curveAt } from "../../sim/curves/curve.ts";
import type { Curve } from "../../sim/generated/content.ts";
import type { Subcommand } from "../command.ts";
import { openContent } from "../content.ts";
import { figure, readNumber } from "../figures.ts";
import { setOption } from "../options.ts";
import type { Outcome } from "../outcome.ts";
import { playedRecord } from "../played-record.ts";
import { columns } from "../print.ts";

const MOST_LISTED = 100_000;

export const command: Subcommand<{ readonly at?: string }> = {
	declare: (syntax) =>
		syntax
			.argument("<id>", "a curve's id")
			.option("--at <xs>", "where to read it, such as 1,5,10 (default: at each whole x)")
			.addOption(setOption()),

	async run(call) {
		const asked = call.options.at === undefined ? undefined : readXs(call.options.at);
		if (asked && !asked.ok) return asked;
		const opened = await openContent(call);
		if (!opened.ok) return opened;
		const found = curveNamed(opened.value.compilation, call.args[0] ?? "");
		if (!found.ok) return found;
		const curve = found.value;

		const xs = asked ?? wholeXs(curve);
		if (!xs.ok) return xs;
		const values = xs.value.map((x) => ({ x, y: curveAt(curve, x) }));
		const overflow = values.find(({ y }) => !Number.isFinite(y));
		if (overflow) return refuse(`At ${overflow.x} the curve is too large to be a number.`);
		const rows = values.map(({ x, y }) => [String(x), figure(y, 12)]);
		const text = columns([[curve.xLabel ?? "x", curve.yLabel ?? "y"], ...rows]);
		return succeed({ text, json: { values } });
	},
};

/** By its id or its address, in any collection of curves. */
function curveNamed(compilation: Compilation, name: string): Outcome<Curve> {
	const homes = [...compilation.collections.values()].filter(
		({ settings }) => settings.name === "curves" || settings.schema === "muster:curve",
	);
	const byId = homes.find(({ records }) => records.has(name));
	const byAddress = byId ? undefined : homes.find((home) => name.startsWith(`${home.name}/`));
	const collection = (byId ?? byAddress ?? homes[0])?.name ?? "curves";
	const id = byAddress ? name.slice(collection.length + 1) : name;
	const played = playedRecord(compilation, { collection, id }, ["curves"], "a muster:curve");
	if (!played.ok) return played;
	const curve = played.value.content.curves?.find((candidate) => candidate.id === id);
	return curve ? succeed(curve) : refuse(`No curve called '${id}'.`);
}

function readXs(text: string): Result<number[]> {
	const xs = text.split(",").map(readNumber);
	return xs.every((x) => x !== undefined)
		? succeed(xs)
		: refuse(`--at takes numbers with commas between, such as 1,5,10, not '${text}'.`);
}

/** From the first point to the last. */
function wholeXs({ points }: Curve): Result<number[]> {
	const first = Math.ceil(points[0]?.x ?? 0);
	const length = Math.floor(points.at(-1)?.x ?? 0) - first + 1;
	return length <= MOST_LISTED
		? succeed(Array.from({ length }, (_, i) => first + i))
		: refuse("This curve spans more than 100,000 whole values of x. Choose some with --at.");
}
