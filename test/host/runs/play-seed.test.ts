import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { planRun } from "../../../core/runs/plan.ts";
import { builtInPlayer } from "../../../core/runs/player.ts";
import { playSeed } from "../../../host/runs/play-seed.ts";
import { scratchFolder } from "../../scratch-folder.ts";
import { SAMPLE } from "../../sim/sample.ts";

vi.mock("node:fs", async (original) => ({
	...(await original()),
	writeFileSync() {
		throw Object.assign(new Error("the disk is full"), { syscall: "write" });
	},
}));

test("a disk that fills while a module reports is not blamed on the module", () => {
	const player = builtInPlayer(planRun(SAMPLE, "arena-match").value);
	const file = join(scratchFolder(), "trace.jsonl");
	// Each seed fills the first batch of lines at another decision.
	for (let seed = 1; seed <= 8; seed++) {
		const { message } = playSeed(player, seed, { file });
		expect(message).toBe(`${file} can't be written: the disk is full.`);
	}
});
