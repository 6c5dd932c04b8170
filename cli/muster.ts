#!/usr/bin/env node
import { EXIT } from "./outcome.ts";
import { runMuster } from "./run.ts";

for (const stream of [process.stdout, process.stderr]) {
	stream.on("error", (error: NodeJS.ErrnoException) => {
		// A reader that has seen enough, such as `head`, is no failure.
		if (error.code !== "EPIPE") process.exit(EXIT.wrongCall);
	});
}

// Not process.exit(), which would cut off whatever a pipe has yet to take.
process.exitCode = await runMuster(process.argv.slice(2), {
	workingFolder: process.cwd(),
	out: (text) => process.stdout.write(text),
	err: (text) => process.stderr.write(text),
});
