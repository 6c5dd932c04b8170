import { expect, test } from "vitest";
import { runMuster } from "../../../cli/run.ts";
import { estimate } from "../../../core/runs/estimate.ts";
import { SAMPLE } from "../../write-files.ts";
import { muster, musterJson } from "../muster.ts";

const SIM = ["sim", "mirror-off"];

test("--runs estimates each metric from seeds 1 to N, with --set applied", async () => {
	const call = [...SIM, "--set", "scenarios/mirror-off#/seconds=17"];
	const singles = [];
	for (const seed of ["1", "2", "3"]) {
		singles.push((await musterJson(SAMPLE, ...call, "--seed", seed)).json.metrics);
	}
	const metrics = Object.fromEntries(
		Object.keys(singles[0]).map((name) => [name, estimate(singles.map((each) => each[name]))]),
	);
	expect(await musterJson(SAMPLE, ...call, "--runs", "3")).toEqual({
		status: 0,
		json: { runs: 3, metrics },
		stderr: "",
	});
	expect((await musterJson(SAMPLE, ...SIM, "--runs", "3")).json.metrics).not.toEqual(metrics);
});

test("any number of jobs prints the same bytes", async () => {
	const print = (jobs) => muster(SAMPLE, ...SIM, "--runs", "40", "--jobs", jobs, "--format=json");
	const alone = await print("1");
	expect(JSON.parse(alone.stdout).runs).toBe(40);
	expect(await print("3")).toEqual(alone);
});

test("a terminal gets a progress bar that fits it, erased before the table", async () => {
	const written = [];
	const write = (text) => written.push(text);
	const terminal = { workingFolder: SAMPLE, out: write, err: write, errColumns: 38 };
	await runMuster([...SIM, "--runs", "4", "--jobs", "1"], terminal);
	const lines = written.map((text) => text.replace("\r\u001b[K", "|"));
	expect(lines[0]).toBe(`|  0% ${"░".repeat(25)} 0 of 4`);
	expect(lines.slice(-3, -1)).toEqual([`|100% ${"█".repeat(25)} 4 of 4`, "|"]);
	expect(lines.at(-1)).toMatch(/^Played seeds 1 to 4\..*\n\nMetric +Mean +Low +High\n/);
});

test.each([
	["--runs 0", "from 1 to 100000"],
	["--runs 100001", "from 1 to 100000"],
	["--runs 2.5", "from 1 to 100000"],
	["--runs 2 --jobs 9999", "from 1 to 256"],
	["--jobs 2", "--jobs needs --runs"],
	["--runs 2 --seed 1", "cannot be used with"],
	["--runs 2 --trace t.jsonl", "cannot be used with"],
])("%s is a wrong call", async (words, reason) => {
	const { status, stderr } = await muster(SAMPLE, ...SIM, ...words.split(" "));
	expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
});

test("broken content stops the runs", async () => {
	const broken = ["--set", "scenarios/mirror-off#/seconds=-1"];
	expect(await musterJson(SAMPLE, ...SIM, "--runs", "2", ...broken)).toMatchObject({
		status: 1,
		json: { problems: [{ code: "schema" }] },
	});
});
