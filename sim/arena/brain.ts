import type { Agent } from "../generated/content.ts";
import type { ArenaModules, Flow, ModuleSlot, TargetChoice } from "./api.ts";
import { ArenaModuleError } from "./module-error.ts";
import { BUILT_IN_MODULES } from "./modules/built-in.ts";

/** The modules that decide for one agent. */
export interface Brain {
	readonly attack: Flow;
	readonly collect: Flow;
	readonly survive: Flow;
	readonly target: TargetChoice;
}

/** A project's own module wins over a built-in one of the same name. */
export function brainOf(names: Agent["modules"], own: Partial<ArenaModules>): Brain {
	const builtIn: ArenaModules = BUILT_IN_MODULES;
	return {
		attack: named("attack", names.attack, { ...builtIn.attack, ...own.attack }),
		collect: named("collect", names.collect, { ...builtIn.collect, ...own.collect }),
		survive: named("survive", names.survive, { ...builtIn.survive, ...own.survive }),
		target: named("target", names.target, { ...builtIn.target, ...own.target }),
	};
}

function named<Module>(slot: ModuleSlot, name: string, table: Record<string, Module>): Module {
	if (!Object.hasOwn(table, name)) {
		const names = Object.keys(table).join(", ");
		throw new ArenaModuleError(slot, name, `does not exist. The choices are: ${names}.`);
	}
	const module = table[name];
	if (typeof module !== "function") throw new ArenaModuleError(slot, name, "is not a function.");
	return module;
}
