import { nextFraction } from "../shared/random.ts";
import type { Trace } from "../shared/trace.ts";
import { BadAnswer, readIntent, readTarget } from "./answers.ts";
import type { AgentView, Intent, ModuleSlot, ModuleTools, SeenAgent } from "./api.ts";
import { ArenaModuleError } from "./module-error.ts";
import type { Profile } from "./setup.ts";
import type { ArenaAgent, Strategy } from "./state.ts";

/** One agent's dealings with its modules, for one batch. No module is called from anywhere else. */
export class Consultation {
	/** Undefined until the target module has been asked. */
	chosen: { readonly target: SeenAgent | undefined } | undefined;
	private readonly agent: ArenaAgent;
	private readonly profile: Profile;
	private readonly tick: number;
	private readonly trace: Trace | undefined;

	constructor(agent: ArenaAgent, profile: Profile, tick: number, trace: Trace | undefined) {
		this.agent = agent;
		this.profile = profile;
		this.tick = tick;
		this.trace = trace;
	}

	ask(slot: Strategy, view: AgentView): Intent {
		const flow = this.profile.brain[slot];
		const { random, report } = this.toolsFor(slot, view);
		try {
			return readIntent(flow(view, { random, report, target: () => this.target(view) }), view);
		} catch (error) {
			throw this.blamed(slot, error);
		}
	}

	private target(view: AgentView): SeenAgent | undefined {
		const choose = this.profile.brain.target;
		try {
			this.chosen ??= { target: readTarget(choose(view, this.toolsFor("target", view)), view) };
			return this.chosen.target;
		} catch (error) {
			throw this.blamed("target", error);
		}
	}

	private toolsFor(slot: ModuleSlot, view: AgentView): ModuleTools {
		const { agent, tick, trace } = this;
		const module = this.profile.stats.modules[slot];
		return {
			random: () => nextFraction(agent.random[slot]),
			report:
				trace &&
				((rule, facts) => {
					if (typeof rule !== "string") throw new BadAnswer("reported a rule that is not text");
					trace({
						tick,
						rule,
						subject: agent.id,
						facts: { ...facts, slot, module, forTick: view.tick },
					});
				}),
		};
	}

	private blamed(slot: ModuleSlot, error: unknown): ArenaModuleError {
		// The target module's fault passes up through the flow that asked it.
		if (error instanceof ArenaModuleError) return error;
		const module = this.profile.stats.modules[slot];
		const failed = `failed for ${this.agent.id} at tick ${this.tick}`;
		return error instanceof BadAnswer
			? new ArenaModuleError(slot, module, `${failed}: it ${error.message}.`)
			: new ArenaModuleError(slot, module, `${failed}: it threw ${String(error)}`, {
					cause: error,
				});
	}
}
