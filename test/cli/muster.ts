import { runMuster } from "../../cli/run.ts";

/** Calls `muster` in this process, as if typed in `workingFolder`. */
export async function muster(workingFolder: string, ...words: string[]) {
	let stdout = "";
	let stderr = "";
	const status = await runMuster(words, {
		workingFolder,
		out: (text) => (stdout += text),
		err: (text) => (stderr += text),
	});
	return { status, stdout, stderr };
}

/** The same with `--format json`. It throws unless standard output is one JSON document. */
export async function musterJson(workingFolder: string, ...words: string[]) {
	const { status, stdout, stderr } = await muster(workingFolder, ...words, "--format", "json");
	return { status, json: JSON.parse(stdout), stderr };
}
