// Each folder is checked under its own tsconfig, which is what keeps the DOM and Node out of sim/ and core/.
import { spawnSync } from "node:child_process";
import { globSync } from "tinyglobby";

const named = process.argv.slice(2);
const projects = named.length > 0 ? named : globSync("*/tsconfig.json").sort();

for (const project of projects) {
	const tsc = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", project], {
		stdio: "inherit",
	});
	if (tsc.status !== 0) process.exitCode = 1;
}
