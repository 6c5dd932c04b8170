import { defineConfig } from "vitest/config";

// Checks against data that others wrote, which is not part of this repository.
if (!process.env.MUSTER_OUTSIDE_DATA) {
	throw new Error("Set MUSTER_OUTSIDE_DATA to the folder that holds the outside data.");
}

export default defineConfig({
	test: {
		include: ["test/outside/*.check.ts"],
		maxWorkers: "100%",
		testTimeout: 600_000,
		hookTimeout: 600_000,
	},
});
