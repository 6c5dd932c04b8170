import { closeSync, existsSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Result, refuse, succeed } from "../core/result.ts";
import { reasonFor } from "./disk/system-error.ts";

const BATCH_LENGTH = 1 << 16;

/** Gives `work` a way to add lines to a file, so that a long trace is never held in memory. */
export function withJsonLines<Value>(
	path: string,
	work: (addLine: (value: object) => void) => Value,
): Result<Value> {
	try {
		if (!existsSync(dirname(path))) mkdirSync(dirname(path), { recursive: true });
		const file = openSync(path, "w");
		try {
			return succeed(writeInBatches(file, work));
		} finally {
			closeSync(file);
		}
	} catch (error) {
		return refuse(`${path} can't be written: ${reasonFor(error)}.`);
	}
}

function writeInBatches<Value>(file: number, work: (addLine: (value: object) => void) => Value) {
	let batch = "";
	try {
		return work((value) => {
			batch += `${JSON.stringify(value)}\n`;
			if (batch.length < BATCH_LENGTH) return;
			writeFileSync(file, batch);
			batch = "";
		});
	} finally {
		// If a write failed, this fails too, and its error replaces whatever `work` made of the first.
		writeFileSync(file, batch);
	}
}
