// A project's AI modules. The arena checks each answer itself, as it does for the built-in ones.
import type { ArenaModules, ModuleSlot } from "../../sim/arena/api.ts";
import { ArenaModuleError } from "../../sim/arena/module-error.ts";
import type { Problem } from "../problem.ts";
import type { ModulePlan, ScriptPlan } from "../runs/plan.ts";
import { blame, problemAt } from "./call.ts";
import { lineThatThrew } from "./frames.ts";
import type { ScriptLoader } from "./loader.ts";
import { described } from "./unknown.ts";

export function loadModules(loader: ScriptLoader, plans: readonly ModulePlan[]): ArenaModules {
	const tableOf = (slot: ModuleSlot) =>
		Object.fromEntries(
			plans.filter((plan) => plan.slot === slot).map((plan) => [plan.name, load(loader, plan)]),
		);
	return {
		attack: tableOf("attack"),
		collect: tableOf("collect"),
		survive: tableOf("survive"),
		target: tableOf("target"),
	};
}

function load(loader: ScriptLoader, { slot, name, script: path }: ModulePlan) {
	const { script, exported } = loader.load(path);
	if (typeof exported !== "function") {
		const wanted = "a function that takes an agent's view and its tools";
		throw blame(script.exported, `must be ${wanted}, but is ${described(exported)}.`);
	}
	const call = script.exportedAs(`The ${slot} module '${name}'`);
	return (view: unknown, tools: unknown) => loader.within(call, () => exported(view, tools));
}

/** Undefined unless the arena is complaining of one of these modules. */
export function moduleProblemOf(
	error: unknown,
	loader: ScriptLoader,
	{ modules, texts }: ScriptPlan,
): Problem | undefined {
	if (!(error instanceof ArenaModuleError)) return undefined;
	const plan = modules.find(({ slot, name }) => slot === error.slot && name === error.module);
	if (!plan) return undefined;
	const at = lineThatThrew(error.cause, texts) ?? loader.load(plan.script).script.exported.at;
	return problemAt(at, error.message);
}
