import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { countingGame, countingScript, lineWith } from "../../counting-game.ts";
import { scratchFolder } from "../../scratch-folder.ts";
import { muster, musterJson } from "../muster.ts";

const SIM = ["sim", "three", "--allow-scripts"];

const gameWith = (script) => scratchFolder(countingGame({ "code/count.ts": script }));

test("only sim with --allow-scripts runs a script", async () => {
	const mark = join(scratchFolder(), "mark");
	const top = `process.getBuiltinModule("fs").writeFileSync(${JSON.stringify(mark)}, "");`;
	const folder = gameWith(countingScript({}, top));
	for (const call of ["check", "get scenarios", "export --target typescript --out game"]) {
		expect((await muster(folder, ...call.split(" "))).status).toBe(0);
	}
	for (const more of [[], ["--runs", "2"]]) {
		const { status, stderr } = await muster(folder, "sim", "three", ...more);
		expect([status, stderr]).toEqual([2, expect.stringMatching(/count\.ts.*--allow-scripts/)]);
	}
	expect(existsSync(mark)).toBe(false);
	expect((await muster(folder, ...SIM)).status).toBe(0);
	expect(existsSync(mark)).toBe(true);
});

test("of many runs, the lowest seed that throws is reported, whatever the jobs", async () => {
	const step = "step(state) {\nif (state.seed >= 40) throw new Error('Unlucky.');\nstate.tick++; }";
	const script = countingScript({ step });
	const folder = gameWith(script);
	for (const jobs of ["1", "2"]) {
		expect(await muster(folder, ...SIM, "--runs", "200", "--jobs", jobs)).toEqual({
			status: 1,
			stdout: "",
			stderr: `code/count.ts:${lineWith(script, "Unlucky")}:1: error: Unlucky. [script]\nmuster: A script failed on seed 40, at tick 0.\n`,
		});
	}
});

test("a script that hangs in a step is stopped and named, and what it printed is kept", async () => {
	const step =
		"step(state) { if (state.seed === 2) { console.log('in', 2); for (;;); } state.tick++; }";
	const script = countingScript({ step });
	const more = ["--runs", "3", "--jobs", "1", "--script-timeout", "1"];
	const message = "'step' had not finished after 1 s, and was stopped.";
	expect(await musterJson(gameWith(script), ...SIM, ...more)).toMatchObject({
		status: 1,
		stderr: "in 2\n",
		json: {
			error: "A script failed on seed 2, at tick 0.",
			problems: [{ file: "code/count.ts", line: lineWith(script, "step("), message }],
		},
	});
});

test("an import that hangs as it loads is the file that is named", async () => {
	const files = { "code/count.ts": 'import "./stuck.js";', "code/stuck.js": "for (;;);" };
	const folder = scratchFolder(countingGame(files));
	const { stderr } = await muster(folder, ...SIM, "--script-timeout", "1");
	expect(stderr).toMatch(/^code\/stuck\.js:1:1: error: The top-level code had not finished/);
});

test("a script that ends its thread is named", async () => {
	const { status, stderr } = await muster(gameWith("process.exit(0);"), ...SIM);
	expect([status, stderr]).toEqual([1, expect.stringMatching(/count\.ts.*ended its thread/)]);
});

test("a promise that a script lets fail is traced to its line", async () => {
	const folder = gameWith(countingScript({}, "\nPromise.reject(new Error('Late.'));"));
	const { status, stderr } = await muster(folder, ...SIM, "--runs", "3", "--jobs", "1");
	expect([status, stderr]).toEqual([1, expect.stringMatching(/^code\/count\.ts:2:1: .*Late\./)]);
});

test("metrics that differ in name between seeds are the script's fault", async () => {
	const script = countingScript({ metrics: "metrics: ({ seed }) => ({ ['m' + seed]: 1 })" });
	expect(await musterJson(gameWith(script), ...SIM, "--runs", "2", "--jobs", "1")).toMatchObject({
		status: 1,
		json: { problems: [{ file: "code/count.ts", line: lineWith(script, "metrics") }] },
	});
});

test("a script can't be a link to a file outside the project", async () => {
	const folder = gameWith(countingScript({}, 'import "./link.ts";'));
	symlinkSync(join(scratchFolder({ "far.ts": "" }), "far.ts"), join(folder, "code/link.ts"));
	const problems = [{ file: "code/link.ts", message: expect.stringContaining("outside") }];
	expect(await musterJson(folder, "check")).toMatchObject({ status: 1, json: { problems } });
	expect(await musterJson(folder, ...SIM)).toMatchObject({ status: 1, json: { problems } });
});
