// Counts from each runner's JSON report. A failure that belongs to no test still counts as one.

export interface Tally {
	readonly passed: number;
	readonly failed: number;
}

interface VitestReport {
	readonly numPassedTests: number;
	readonly numFailedTests: number;
	readonly testResults: readonly {
		readonly status: string;
		readonly assertionResults: readonly { readonly status: string }[];
	}[];
}

interface PlaywrightReport {
	readonly stats: {
		readonly expected: number;
		readonly unexpected: number;
		readonly flaky: number;
	};
	readonly errors: readonly unknown[];
}

export function tallyVitest(json: string): Tally {
	const { numPassedTests, numFailedTests, testResults }: VitestReport = JSON.parse(json);
	const brokenFiles = testResults.filter(
		(file) => hasFailed(file) && !file.assertionResults.some(hasFailed),
	);
	return { passed: numPassedTests, failed: numFailedTests + brokenFiles.length };
}

export function tallyPlaywright(json: string): Tally {
	const { stats, errors }: PlaywrightReport = JSON.parse(json);
	return { passed: stats.expected, failed: stats.unexpected + stats.flaky + errors.length };
}

/** `tally` is undefined if the runner left no report. */
export function withExitStatus(tally: Tally | undefined, status: number | null): Tally {
	if (!tally) return { passed: 0, failed: 1 };
	return status === 0 ? tally : { ...tally, failed: Math.max(1, tally.failed) };
}

function hasFailed({ status }: { readonly status: string }): boolean {
	return status === "failed";
}
