// The built package, as a game's build uses it.
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { armoury } from "../armoury.ts";
import { ensureBuilt } from "../ensure-built.ts";
import { textOf } from "../scratch-folder.ts";
import { SAMPLE } from "../write-files.ts";

const ROOT = join(import.meta.dirname, "../..");

const BUILD_SCRIPT = `
import { exportProject, openProject } from "muster";
import { curveAt } from "muster/sim";

const opened = openProject(".");
if (!opened.ok) throw new Error(opened.message);
const { folder, project, compilation } = opened.value;
const { outcome } = await exportProject(folder, compilation, project.exports);
const points = [{ x: 0, y: 0 }, { x: 2, y: 10 }];
const y = curveAt({ id: "a", points, interpolation: "linear", after: "hold", round: "none" }, 1);
console.log(outcome, y);
`;

function nodeInGame(files, ...words) {
	const cwd = armoury(files);
	mkdirSync(join(cwd, "node_modules"));
	symlinkSync(ROOT, join(cwd, "node_modules/muster"), "junction");
	const { stdout, stderr } = spawnSync(process.execPath, words, { cwd, encoding: "utf8" });
	return stdout + stderr;
}

beforeAll(() => ensureBuilt("library"));

test("both entry points run in plain Node", () => {
	expect(nodeInGame({ "build.mjs": BUILD_SCRIPT }, "build.mjs")).toBe("exported 5\n");
});

test("both entry points have types, which catch a mistake", () => {
	const files = { "good.mts": BUILD_SCRIPT, "bad.mts": BUILD_SCRIPT.replace("}, 1)", '}, "1")') };
	const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--noEmit", "--module", "nodenext"];
	const report = nodeInGame(files, ...tsc, "--strict", ...Object.keys(files));
	expect(report).toMatch(/^bad\.mts\(\d+,\d+\): error TS2345: [^\n]+\n$/);
});

test("the library plays on threads, and lets the process end", () => {
	const script = `import { openProject, studyScenario } from "muster";
		const { compilation } = openProject(${JSON.stringify(SAMPLE)}).value;
		const study = await studyScenario(compilation, "mirror-off", { runs: 4 });
		console.log(study.value.runs + " runs");`;
	expect(nodeInGame({}, "--input-type=module", "--eval", script)).toBe("4 runs\n");
});

test("the AI core is one file that imports nothing", () => {
	expect(textOf(ROOT, "dist/library/sim.js")).not.toMatch(/^import |\brequire\(/m);
});
