import { problemAt, type ScriptCall, ScriptFailure } from "./call.ts";
import { Given, Nonsense } from "./given.ts";
import type { ScriptLoader } from "./loader.ts";
import type { Script } from "./script.ts";

type Read<Value> = (given: Given) => Value;
type Method<Answer> = (...inputs: unknown[]) => Answer;

/** The members of an object that a script made. Nonsense in one, or from one, is blamed on its line. */
export class OwnMembers {
	readonly #made: Readonly<Record<string, unknown>>;
	readonly #script: Script;
	readonly #loader: ScriptLoader;

	constructor(made: Readonly<Record<string, unknown>>, script: Script, loader: ScriptLoader) {
		this.#made = made;
		this.#script = script;
		this.#loader = loader;
	}

	call(name: string): ScriptCall {
		return this.#script.member(name);
	}

	required<Value>(name: string, read: Read<Value>): Value {
		return readFrom(this.call(name), new Given(this.#made[name], name), read);
	}

	optional<Value>(name: string, read: Read<Value>): Value | undefined {
		return this.#made[name] === undefined ? undefined : this.required(name, read);
	}

	requiredMethod<Answer>(name: string, read: Read<Answer>): Method<Answer> {
		const call = this.call(name);
		const answerName = `${name}()`;
		return this.required(name, (given) => {
			const method = given.value;
			if (typeof method !== "function") throw given.mustBe("a function");
			// The answer is read within the call, as it may have getters of the script's.
			return (...inputs) =>
				this.#loader.within(call, () =>
					readFrom(call, new Given(method.apply(this.#made, inputs), answerName), read),
				);
		});
	}

	method<Answer>(name: string, read: Read<Answer>): Method<Answer> | undefined {
		return this.#made[name] === undefined ? undefined : this.requiredMethod(name, read);
	}
}

function readFrom<Value>({ at }: ScriptCall, given: Given, read: Read<Value>): Value {
	try {
		return read(given);
	} catch (error) {
		throw error instanceof Nonsense ? new ScriptFailure(problemAt(at, error.message)) : error;
	}
}
