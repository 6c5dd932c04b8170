import { expect, test } from "vitest";
import { planRun } from "../../../core/runs/plan.ts";
import { RunFailure } from "../../../core/runs/run-failure.ts";
import { studyOf } from "../../../core/runs/study.ts";
import { Comparer, standingOf } from "../../../renderer/preview/compare/comparer.ts";
import { createSeedPlayer } from "../../../renderer/preview/compare/seed-player.ts";
import { headline } from "../../../renderer/preview/compare/wording.ts";
import { createSimulation } from "../../../sim/scenarios.ts";
import { run } from "../../../sim/shared/run.ts";
import { SAMPLE, sampleWith } from "../../sim/sample.ts";

const SEEDS = 12;
function planOf(compilation, fingerprint) {
	const { content, scenario } = planRun(compilation, "run-on-goal").value;
	return { content, scenario: { ...scenario, durationSeconds: 1 }, fingerprint };
}
const withSpeed = (topSpeed) =>
	planOf(
		sampleWith({ "footballers/sprinter.json": (it) => (it.topSpeed = topSpeed) }),
		`${topSpeed}`,
	);
const [saved, slow, slower] = [planOf(SAMPLE, "saved"), withSpeed(4), withSpeed(3)];

function setUp(onAsk = () => {}) {
	const asked = [];
	const working = new Set();
	const hire = () => {
		const play = createSeedPlayer();
		const worker = {
			async ask(request) {
				asked.push(request);
				// Later seeds may well finish first.
				for (let turn = request.seed % 3; turn >= 0; turn--) await null;
				onAsk(asked.length, comparer);
				return play(request);
			},
			stop: () => working.delete(worker),
		};
		working.add(worker);
		return worker;
	};
	const comparer = new Comparer({ size: 3, hire });
	comparer.setSeeds(SEEDS);
	return { comparer, asked, working, state: comparer.store.getState };
}

function studied({ content, scenario }) {
	const simulation = createSimulation(content, scenario);
	return studyOf(Array.from({ length: SEEDS }, (_, index) => run(simulation, index + 1))).value
		.metrics;
}

test("the means are those of a study of each version, and no worker is left", async () => {
	const { comparer, asked, working, state } = setUp();
	await comparer.start({ now: slow, saved });
	const { comparison } = state().report.finding;
	const [before, after] = [studied(saved), studied(slow)];
	expect(comparison.changes).toHaveLength(Object.keys(before).length);
	for (const { metric, ...means } of comparison.changes) {
		expect(means).toMatchObject({ saved: before[metric].mean, edited: after[metric].mean });
	}
	expect(comparison.parted).toBe(SEEDS);
	expect(asked.filter(({ plan }) => plan)).toHaveLength(6);
	expect([working.size, state().progress]).toEqual([0, undefined]);
});

test("no run is played twice: not after another edit, an undo, a save or a call for more seeds", async () => {
	const { comparer, asked } = setUp();
	const played = async (plans) => {
		await comparer.start(plans);
		return asked.splice(0).length;
	};
	expect(await played({ now: slow, saved })).toBe(2 * SEEDS);
	expect(await played({ now: slower, saved })).toBe(SEEDS);
	expect(await played({ now: { ...slow }, saved })).toBe(0);
	comparer.setSeeds(SEEDS + 2);
	expect(await played({ now: slower, saved: slow })).toBe(4);
});

test("a report is out of date after an edit, good again after an undo, and stands once saved", async () => {
	const { comparer, state } = setUp();
	await comparer.start({ now: slow, saved });
	const standing = (plans) => standingOf(state().report, plans);
	expect(standing({ now: slower, saved })).toBe("out-of-date");
	expect(standing({ now: saved })).toBe("out-of-date");
	expect(standing({ now: slow, saved: slower })).toBe("out-of-date");
	expect(standing({ now: { ...slow }, saved })).toBe("current");
	expect(standing({ now: slow })).toBe("saved-since");
});

test("while it plays, it says which scenario and versions", async () => {
	const seen = [];
	const { comparer } = setUp((_, it) => seen.push(it.store.getState().progress));
	await comparer.start({ now: slow, saved });
	expect(seen.at(-1)).toMatchObject({ scenario: "run-on-goal", now: "4", saved: "saved" });
});

test("cancelling ends the workers, reports nothing and keeps what was played", async () => {
	const { comparer, asked, working, state } = setUp((count, it) => count === 9 && it.cancel());
	await comparer.start({ now: slow, saved });
	expect([asked.length, working.size]).toEqual([9, 0]);
	expect(state()).toMatchObject({ progress: undefined, report: undefined });
	await comparer.start({ now: slow, saved });
	expect(asked.length - 9).toBe(2 * SEEDS - 6);
});

test("a run that fails stops them all, and says why", async () => {
	const { comparer, asked, working, state } = setUp((count) => {
		if (count === 5) throw new RunFailure("A script failed on seed 4.");
	});
	await comparer.start({ now: slow, saved });
	expect(state().report.finding.failure.message).toBe("A script failed on seed 4.");
	expect(asked.length).toBeLessThan(SEEDS);
	expect([working.size, state().progress]).toEqual([0, undefined]);
});

test("with nothing to compare, it gives the spread", async () => {
	const { comparer, state } = setUp();
	await comparer.start({ now: saved });
	const byName = Object.fromEntries(state().report.finding.spreads.map((it) => [it.metric, it]));
	expect(byName).toMatchObject(studied(saved));
});

test("an edit that no run feels is no difference, rather than noise", async () => {
	const { comparer, state } = setUp();
	const renamed = planOf(
		sampleWith({ "teams/rovers.json": (it) => (it.name = "Ramblers") }),
		"renamed",
	);
	await comparer.start({ now: renamed, saved });
	expect(headline(state().report.finding.comparison)).toBe(
		"No difference: all 12 seeds end just as they did.",
	);
});
