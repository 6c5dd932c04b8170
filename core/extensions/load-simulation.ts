// A project's simulation, held to the interface that its types may only have promised.
import { hashState } from "../../sim/shared/hash.ts";
import type { OwnSimulation } from "../../sim/shared/own-simulation.ts";
import type { RunState } from "../../sim/shared/simulation.ts";
import type { Trace } from "../../sim/shared/trace.ts";
import { blame, type ScriptCall } from "./call.ts";
import { checkedPen } from "./checked-pen.ts";
import type { Given, Whole } from "./given.ts";
import type { ScriptLoader } from "./loader.ts";
import { OwnMembers } from "./own-members.ts";
import {
	MOST_ENTRIES,
	readCommand,
	readInspection,
	readMetrics,
	readMilestone,
	readRules,
	readWording,
} from "./read-answers.ts";
import { readBounds, readLegendEntry, readOverlay } from "./read-picture.ts";
import { described, isRecord, memberOf } from "./unknown.ts";

/** Over two days of play at 50 ticks a second. */
const MAX_TICKS = 10_000_000;
const MOST_DECISIONS_A_TICK = 100_000;

/** Loads the script of a kind of simulation. */
export function loadSimulation(loader: ScriptLoader, path: string) {
	const { script, exported: create } = loader.load(path);
	if (typeof create !== "function") {
		const wanted = "a function that takes the content and a scenario";
		throw blame(script.exported, `must be ${wanted}, but is ${described(create)}.`);
	}
	return (content: unknown, scenario: unknown, modules: unknown): OwnSimulation =>
		loader.within(script.exported, () => {
			const made: unknown = create(content, scenario, modules);
			if (isRecord(made)) return guarded(new OwnMembers(made, script, loader));
			throw blame(script.exported, `must return a simulation, but returned ${described(made)}.`);
		});
}

function guarded(own: OwnMembers): Whole<OwnSimulation> {
	const start = own.requiredMethod("start", readStart);
	const step = own.requiredMethod("step", () => {});
	const isOver = own.method("isOver", (answer) => answer.flag());
	const draw = own.method("draw", () => {});
	const maxTicks = own.required("maxTicks", readTicks);
	return {
		tickSeconds: own.required("tickSeconds", (seconds) => seconds.positive()),
		maxTicks,
		bounds: draw ? own.required("bounds", readBounds) : own.optional("bounds", readBounds),
		legend: own.optional("legend", (all) => all.list(MOST_ENTRIES, readLegendEntry)),
		steerable: own.optional("steerable", (answer) => answer.flag()),
		overlays: own.optional("overlays", (all) => all.list(MOST_ENTRIES, readOverlay)),
		rules: own.optional("rules", readRules),
		start(seed) {
			const state = start(seed);
			checkPlain(state, own.call("start"));
			return state;
		},
		step(state, controls, trace) {
			const next = state.tick + 1;
			step(state, controls, trace && checkedTrace(trace));
			if (state.tick === next) return;
			const complaint = `must add 1 to the state's tick, but left it ${described(state.tick)}.`;
			throw blame(own.call("step"), complaint);
		},
		isOver(state) {
			const answer = isOver?.(state) ?? false;
			if (answer || state.tick === maxTicks) checkPlain(state, own.call("step"));
			return answer;
		},
		metrics: own.method("metrics", readMetrics),
		draw: draw && ((state, pen, focus) => draw(state, checkedPen(pen), focus)),
		explain: own.method("explain", readWording),
		inspect: own.method("inspect", readInspection),
		milestones: own.method("milestones", (all) => all.list(MOST_ENTRIES, readMilestone)),
		commands: own.method("commands", (all) => all.list(MOST_ENTRIES, readCommand)),
	};
}

function readTicks(given: Given): number {
	const { value } = given;
	const isWhole = typeof value === "number" && Number.isInteger(value);
	if (isWhole && value >= 0 && value <= MAX_TICKS) return value;
	throw given.mustBe(`a whole number from 0 to ${MAX_TICKS}`);
}

function readStart(state: Given): RunState {
	if (isAtStart(state.value)) return state.value;
	throw state.field("tick").mustBe("0");
}

function isAtStart(state: unknown): state is RunState {
	return memberOf(state, "tick") === 0;
}

function checkPlain(state: RunState, call: ScriptCall): void {
	try {
		hashState(state);
	} catch (error) {
		const why = error instanceof TypeError ? error.message : "It contains itself.";
		throw blame(call, `made a state that can't be copied. ${why}`);
	}
}

/** For one tick. It throws a plain error, which is traced to the line that reported the decision. */
function checkedTrace(trace: Trace): Trace {
	let count = 0;
	return (decision) => {
		if (++count > MOST_DECISIONS_A_TICK) {
			throw new Error(`A tick may have ${MOST_DECISIONS_A_TICK} decisions at most.`);
		}
		const isNamed = ["rule", "subject"].every((key) => typeof memberOf(decision, key) === "string");
		if (isNamed && Number.isFinite(decision.tick) && isRecord(decision.facts))
			return trace(decision);
		throw new Error("A decision must be { tick, rule, subject, facts }.");
	};
}
