// A project's simulation, held to the interface that its types may only have promised.
import { hashState } from "../../sim/shared/hash.ts";
import type { RunState, Simulation } from "../../sim/shared/simulation.ts";
import type { Trace } from "../../sim/shared/trace.ts";
import { blame, type ScriptCall } from "./call.ts";
import type { ScriptLoader } from "./loader.ts";
import type { Script } from "./script.ts";
import { described, isRecord, memberOf } from "./unknown.ts";

/** Over two days of play at 50 ticks a second. */
const MAX_TICKS = 10_000_000;

type Expectation = readonly [words: string, holds: (value: unknown) => boolean];

const A_FUNCTION: Expectation = ["a function", (value) => typeof value === "function"];
const A_LIST: Expectation = ["a list", Array.isArray];

const MEMBERS: Readonly<Partial<Record<keyof Simulation, Expectation>>> = {
	tickSeconds: ["a number above 0", (value) => isFigure(value) && value > 0],
	maxTicks: [
		`a whole number from 0 to ${MAX_TICKS}`,
		(value) => isFigure(value) && Number.isInteger(value) && value >= 0 && value <= MAX_TICKS,
	],
	start: A_FUNCTION,
	step: A_FUNCTION,
	isOver: A_FUNCTION,
	metrics: A_FUNCTION,
	draw: A_FUNCTION,
	explain: A_FUNCTION,
	bounds: [
		"{ min: { x, y }, max: { x, y } }",
		(value) => ["min", "max"].every((corner) => isPoint(memberOf(value, corner))),
	],
	legend: A_LIST,
	steerable: ["true or false", (value) => typeof value === "boolean"],
};

/** Loads the script of a kind of simulation. */
export function loadSimulation(loader: ScriptLoader, path: string) {
	const { script, exported: create } = loader.load(path);
	if (typeof create !== "function") {
		const wanted = "a function that takes the content and a scenario";
		throw blame(script.exported, `must be ${wanted}, but is ${described(create)}.`);
	}
	return (content: unknown, scenario: unknown, modules: unknown): Simulation => {
		const made: unknown = loader.within(script.exported, () => create(content, scenario, modules));
		assertSimulation(made, script);
		return guarded(made, script, loader);
	};
}

function assertSimulation(made: unknown, script: Script): asserts made is Simulation {
	if (!isRecord(made)) {
		throw blame(script.exported, `must return a simulation, but returned ${described(made)}.`);
	}
	for (const [name, [words, holds]] of Object.entries(MEMBERS)) {
		if (holds(made[name])) continue;
		throw blame(script.member(name), `must be ${words}, but is ${described(made[name])}.`);
	}
}

function guarded(own: Simulation, script: Script, loader: ScriptLoader): Simulation {
	const start = script.member("start");
	const step = script.member("step");
	const isOver = script.member("isOver");
	const metrics = script.member("metrics");
	const draw = script.member("draw");
	const explain = script.member("explain");
	return {
		tickSeconds: own.tickSeconds,
		maxTicks: own.maxTicks,
		bounds: own.bounds,
		legend: own.legend,
		steerable: own.steerable,
		start(seed) {
			const state = loader.within(start, () => own.start(seed));
			if (memberOf(state, "tick") !== 0) throw blame(start, "must return a state whose tick is 0.");
			checkPlain(state, start);
			return state;
		},
		step(state, controls, trace) {
			const next = state.tick + 1;
			loader.within(step, () => own.step(state, controls, trace && checkedTrace(trace)));
			if (state.tick === next) return;
			throw blame(step, `must add 1 to the state's tick, but left it ${described(state.tick)}.`);
		},
		isOver(state) {
			const answer: unknown = loader.within(isOver, () => own.isOver(state));
			if (answer === true) checkPlain(state, step);
			if (typeof answer === "boolean") return answer;
			throw blame(isOver, `must return true or false, but returned ${described(answer)}.`);
		},
		metrics: (state) => loader.within(metrics, () => checkedMetrics(own.metrics(state), metrics)),
		draw: (state, pen) => loader.within(draw, () => own.draw(state, pen)),
		explain(decision) {
			const sentence: unknown = loader.within(explain, () => own.explain(decision));
			if (typeof sentence === "string") return sentence;
			throw blame(explain, `must return a sentence, but returned ${described(sentence)}.`);
		},
	};
}

function checkPlain(state: RunState, call: ScriptCall): void {
	try {
		hashState(state);
	} catch (error) {
		const why = error instanceof TypeError ? error.message : "It contains itself.";
		throw blame(call, `made a state that can't be copied. ${why}`);
	}
}

function checkedMetrics(metrics: unknown, call: ScriptCall): Record<string, number> {
	if (!isRecord(metrics)) {
		throw blame(call, `must return named numbers, but returned ${described(metrics)}.`);
	}
	const figures = Object.entries(metrics).map(([name, value]) => {
		if (isFigure(value)) return [name, value] as const;
		throw blame(call, `must return finite numbers, but '${name}' is ${described(value)}.`);
	});
	return Object.fromEntries(figures);
}

/** It throws a plain error, which is traced to the line that reported the decision. */
function checkedTrace(trace: Trace): Trace {
	return (decision) => {
		const isNamed = ["rule", "subject"].every((key) => typeof memberOf(decision, key) === "string");
		if (isNamed && isFigure(decision.tick) && isRecord(decision.facts)) return trace(decision);
		throw new Error("A decision must be { tick, rule, subject, facts }.");
	};
}

function isPoint(value: unknown): boolean {
	return isFigure(memberOf(value, "x")) && isFigure(memberOf(value, "y"));
}

function isFigure(value: unknown): value is number {
	return Number.isFinite(value);
}
