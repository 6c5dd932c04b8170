import { expect, test } from "vitest";
import { tallyPlaywright, tallyVitest, withExitStatus } from "../../scripts/tally.ts";

test("a test file that fails to load counts as a failure, and a failed test counts once", () => {
	const testResults = [
		{ status: "failed", assertionResults: [] },
		{ status: "failed", assertionResults: [{ status: "failed" }, { status: "passed" }] },
	];
	const report = JSON.stringify({ numPassedTests: 1, numFailedTests: 1, testResults });
	expect(tallyVitest(report)).toEqual({ passed: 1, failed: 2 });
});

test("a flaky browser test and an error outside any test are failures", () => {
	const report = JSON.stringify({ stats: { expected: 5, unexpected: 1, flaky: 1 }, errors: [{}] });
	expect(tallyPlaywright(report)).toEqual({ passed: 5, failed: 3 });
});

test("a runner that fails or leaves no report never counts as a pass", () => {
	expect(withExitStatus({ passed: 4, failed: 0 }, 0)).toEqual({ passed: 4, failed: 0 });
	expect(withExitStatus({ passed: 4, failed: 0 }, 1)).toEqual({ passed: 4, failed: 1 });
	expect(withExitStatus(undefined, 0)).toEqual({ passed: 0, failed: 1 });
});
