import { createHash } from "node:crypto";
import type { Compilation } from "../../core/compile/compilation.ts";
import { compile } from "../../core/compile/compile.ts";
import { createValidatorCache } from "../../core/schema/index.ts";
import { armoury } from "../armoury.ts";
import type { Benchmark } from "../benchmark.ts";
import { race } from "../race.ts";

const RECORDS = 100_000;
const EDITED_FILE = "weapons/0050000.json";

export const recompiling = (derived?: object): Benchmark => ({
	meaning: `a full compile of ${RECORDS} records${derived ? " with derived columns" : ""}, over a compile after one value is edited`,
	goal: { atLeast: 50 },

	async measure() {
		const before = armoury(RECORDS, derived);
		const text = before.get(EDITED_FILE) ?? "";
		const after = new Map(before).set(EDITED_FILE, text.replace(/"price": \d+/, '"price": 123456'));
		// Both sides have their validators ready, so that only the work on content is compared.
		const validators = createValidatorCache();
		let previous = compile(before, { validators });
		const [fullMs, editMs] = await race(
			{ run: () => compile(after, { validators }), answer: digestOf },
			{
				run: () => compile(after, { validators, previous }),
				answer(edited) {
					const digest = digestOf(edited);
					// Undone from there, as in the app: each compile builds on the last, once.
					previous = compile(before, { validators, previous: edited });
					return digest;
				},
			},
		);
		return { ratio: fullMs / editMs, details: { fullMs, editMs } };
	},
});

export const benchmark = recompiling();

function digestOf({ collections, derived, problems }: Compilation): string {
	const hash = createHash("sha256").update(JSON.stringify(problems));
	for (const { name, records } of collections.values()) {
		for (const record of records.values()) {
			const cells = derived.get(name)?.map(({ read }) => read(record));
			hash.update(JSON.stringify([record.id, record.file, record.value, cells]));
		}
	}
	return hash.digest("hex");
}
