// What runs inside a worker thread.
import { parentPort } from "node:worker_threads";
import { succeed } from "../../core/result.ts";
import { builtInPlayer, type Player } from "../../core/runs/player.ts";
import type { Batch, BatchOutcome, ThreadMessage, ThreadRequest } from "./messages.ts";
import { type PlayedRun, playSeed } from "./play-seed.ts";

let player: Player | undefined;

parentPort?.on("message", ({ plan, ...batch }: ThreadRequest) => {
	if (plan) player = builtInPlayer(plan);
	if (!player) throw new Error("A thread was given seeds before a plan.");
	send({ kind: "played", outcome: playBatch(player, batch) });
});

function playBatch(player: Player, { firstSeed, count, tracing }: Batch): BatchOutcome {
	const runs: PlayedRun[] = [];
	for (let seed = firstSeed; seed < firstSeed + count; seed++) {
		const played = playSeed(player, seed, tracing);
		if (!played.ok) return played;
		runs.push(played.value);
	}
	return succeed(runs);
}

function send(message: ThreadMessage): void {
	parentPort?.postMessage(message);
}
