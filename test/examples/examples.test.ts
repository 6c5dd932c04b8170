// Each example, by the commands and as a game would use it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import seekAlly from "../../examples/seek-ally/code/seek-ally.ts";
import createSiege from "../../examples/siege/code/siege.ts";
import { createSimulation, run } from "../../sim/index.ts";
import { muster, musterJson } from "../cli/muster.ts";
import { load, REPOSITORY, typeErrorsIn, writeFiles } from "../exporters/exported.ts";
import { scratchFolder, textOf } from "../scratch-folder.ts";

const LIKE_THE_CORE = {
	module: "preserve",
	target: "es2023",
	allowImportingTsExtensions: true,
	exactOptionalPropertyTypes: false,
	noPropertyAccessFromIndexSignature: false,
	paths: { "muster/sim": [join(REPOSITORY, "sim/index.ts")] },
};

function copyOf(example) {
	const folder = scratchFolder();
	cpSync(join(REPOSITORY, "examples", example), folder, { recursive: true });
	return folder;
}

describe.each([
	{
		example: "siege",
		scenario: "night-raid",
		rule: "siege.shoot",
		extensions: { simulations: { siege: createSiege } },
		written: "{ simulations: { siege: own } }",
	},
	{
		example: "seek-ally",
		scenario: "skirmish",
		rule: "studio.seek-ally",
		extensions: { modules: { survive: { "seek-ally": seekAlly } } },
		written: '{ modules: { survive: { "seek-ally": own } } }',
	},
])("$example", ({ example, scenario, rule, extensions, written }) => {
	test("has no problems, and plays the same in the command as in a game", async () => {
		const folder = copyOf(example);
		expect((await musterJson(folder, "check")).json.problems).toEqual([]);
		const words = ["sim", scenario, "--allow-scripts", "--seed", "7", "--trace", "trace.jsonl"];
		const { json } = await musterJson(folder, ...words);
		expect(json.fired[rule]).toBeGreaterThan(0);
		expect(textOf(folder, "trace.jsonl").split(`"${rule}"`)).toHaveLength(json.fired[rule] + 1);

		await muster(folder, "export");
		const { content, scenarios } = await load(join(folder, "build/game"));
		const simulation = createSimulation(content, scenarios.get(scenario), extensions);
		expect(run(simulation, 7)).toMatchObject({ hash: json.hash, metrics: json.metrics });
		expect(() => createSimulation(content, scenarios.get(scenario))).toThrow(example);
	});

	test("fits the exported types, which catch code of the wrong sort", async () => {
		const folder = copyOf(example);
		await muster(folder, "export");
		const game = (own) => `import { createSimulation } from "muster/sim";
			import { content, scenarios } from "./build/game/index.js";
			${own};
			createSimulation(content, scenarios.get("${scenario}"), ${written});`;
		writeFiles(folder, {
			"good.ts": game(`import own from "./code/${example}.ts"`),
			"bad.ts": game("const own = (_: unknown, __: { lacking: 1 }): never => { throw 0; }"),
		});
		const blamed = typeErrorsIn(folder, LIKE_THE_CORE).match(/\S+(?=\(\d+,\d+\))/g);
		expect(new Set(blamed)).toEqual(new Set(["bad.ts"]));
	});
});

test("the siege's gate holds about half the time, as its scenario says", async () => {
	const words = ["sim", "night-raid", "--allow-scripts", "--runs", "400", "--jobs", "2"];
	const { low, high } = (await musterJson(copyOf("siege"), ...words)).json.metrics.gateHolds;
	expect([low < 0.5, high > 0.5]).toEqual([true, true]);
});

test("a scenario that reaches no module of the project's needs no permission", async () => {
	const folder = copyOf("seek-ally");
	expect((await muster(folder, "sim", "plain-skirmish")).status).toBe(0);
	expect((await muster(folder, "sim", "skirmish")).stderr).toContain("--allow-scripts");
});
