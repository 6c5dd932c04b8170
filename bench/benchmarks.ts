import type { Benchmark } from "./benchmark.ts";

export const BENCHMARKS = new Map<string, () => Promise<{ readonly benchmark: Benchmark }>>([
	["lane-mirroring", () => import("./benchmarks/lane-mirroring.ts")],
	["recompile", () => import("./benchmarks/recompile.ts")],
	["scale-check", () => import("./benchmarks/scale-check.ts")],
	["scale-export", () => import("./benchmarks/scale-export.ts")],
	["trace-off", () => import("./benchmarks/trace-off.ts")],
]);
