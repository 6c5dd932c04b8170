import { dialInWords } from "../../wording.ts";
import type { Input } from "../inputs.ts";
import type { Replay } from "../replay.ts";
import { sceneOf } from "./happenings.ts";

/** "set “Threshold” for Blue 1 to 30%", as the command is offered at this moment, if it is. */
export function commandInWords(replay: Replay, input: Input): string | undefined {
	const { simulation, state } = replay;
	for (const picked of [undefined, ...sceneOf(replay).figures]) {
		const offered = simulation.commands?.(state, picked?.id).find(({ id }) => id === input.command);
		if (!offered) continue;
		const { group, label, dial } = offered;
		const name = `“${group === undefined ? label : `${group}: ${label}`}”`;
		const isNamed = !picked || label.toLowerCase().includes(picked.name.toLowerCase());
		return deedOf(isNamed ? name : `${name} for ${picked.name}`, input.value, dial?.unit);
	}
	return undefined;
}

export function deedOf(what: string, value: number | undefined, unit?: string): string {
	return value === undefined ? `chose ${what}` : `set ${what} to ${dialInWords(value, unit)}`;
}

/** The same for an input on the page, and for its copy in a worker. */
export function keyOf({ atSeconds, command, value }: Input): string {
	return `${atSeconds} ${command} ${value}`;
}
