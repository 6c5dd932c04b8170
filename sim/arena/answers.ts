// A module's answer may be anything at all. What leaves here is a checked copy.
import type { Vector } from "../shared/vector.ts";
import type { AgentView, Intent, OwnAbility, SeenAgent } from "./api.ts";

/** What is wrong with an answer, worded to follow "it". */
export class BadAnswer extends Error {}

const KINDS = "move, attack, collect, stay, explore or hand-over";

export function readIntent(answer: unknown, { self, enemies, shards }: AgentView): Intent {
	if (!isObject(answer)) throw new BadAnswer(`returned ${shown(answer)}, which is not an intent`);
	const { kind } = answer;
	switch (kind) {
		case "move":
			return { kind, to: readPoint(answer.to), ticks: readTicks(answer.ticks) };
		case "attack": {
			const attack = oneOf(self.attacks, answer.attack, "its attacks");
			mustBeReady(attack, `the attack '${attack.id}'`);
			const target = oneOf(enemies, answer.target, "the enemies in view");
			return { kind, attack: attack.id, target: target.id };
		}
		case "collect":
			mustBeReady(self.collecting, "collecting");
			return { kind, shard: oneOf(shards, answer.shard, "the shards in view").id };
		case "stay":
		case "explore":
			return { kind, ticks: readTicks(answer.ticks) };
		case "hand-over": {
			const { to } = answer;
			if (to === "attack" || to === "collect") return { kind, to, ticks: readTicks(answer.ticks) };
			throw new BadAnswer(`handed over to ${shown(to)}, which is not 'attack' or 'collect'`);
		}
		default:
			throw new BadAnswer(`gave the kind ${shown(kind)}, which is not ${KINDS}`);
	}
}

export function readTarget(answer: unknown, { enemies }: AgentView): SeenAgent | undefined {
	if (answer === undefined) return undefined;
	if (isObject(answer)) return oneOf(enemies, answer.id, "the enemies in view");
	throw new BadAnswer(`returned ${shown(answer)}, which is not an enemy of the view or undefined`);
}

function readPoint(point: unknown): Vector {
	if (!isObject(point)) throw new BadAnswer(`moved to ${shown(point)}, which is not a point`);
	const { x, y } = point;
	if (isFiniteNumber(x) && isFiniteNumber(y)) return { x, y };
	throw new BadAnswer(`moved to (${shown(x)}, ${shown(y)}), which is not two finite numbers`);
}

function readTicks(ticks: unknown): number | undefined {
	if (ticks === undefined) return undefined;
	if (isFiniteNumber(ticks) && Number.isInteger(ticks) && ticks >= 1) return ticks;
	throw new BadAnswer(`asked for ${shown(ticks)} ticks, which is not a whole number from 1 up`);
}

function mustBeReady({ readyInTicks }: OwnAbility, name: string): void {
	if (readyInTicks === 0) return;
	throw new BadAnswer(`chose ${name}, which is on cooldown (readyInTicks is ${readyInTicks})`);
}

function oneOf<Choice extends { readonly id: string }>(
	choices: readonly Choice[],
	id: unknown,
	noun: string,
): Choice {
	const choice = choices.find((each) => each.id === id);
	if (choice) return choice;
	throw new BadAnswer(`chose ${shown(id)}, which is not the id of one of ${noun}`);
}

function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
	return typeof value === "object" && value !== null && !isListOrPromise(value);
}

function isListOrPromise(value: object): boolean {
	return Array.isArray(value) || value instanceof Promise;
}

function isFiniteNumber(value: unknown): value is number {
	return Number.isFinite(value);
}

function shown(value: unknown): string {
	if (typeof value === "string") return `'${value}'`;
	if (typeof value === "function") return "a function";
	if (Array.isArray(value)) return "a list";
	if (value instanceof Promise) return "a promise";
	return isObject(value) ? "an object" : String(value);
}
