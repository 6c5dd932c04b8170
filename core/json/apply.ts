// What operations mean, as values.
import { type Result, refuse, succeed } from "../result.ts";
import { GapList } from "./gap-list.ts";
import { type Literal, toJson } from "./literal.ts";
import type { Operation } from "./operation.ts";
import { type Path, toPointer } from "./pointer.ts";
import { child, isArray, isIndex, isObject, type Json } from "./value.ts";

/** A list or an object is copied when it is first changed, and from then on changed in place. */
type Working = Json | Opened;
type Opened = GapList<Working> | Map<string, Working>;

const DONE = succeed(undefined);

/** A form shows a renamed key in its place. Past this, only the text keeps the order, so that many renames stay linear. */
const MOST_KEPT_IN_ORDER = 1000;

/** The original is left as it is. */
export function applyOperation(root: Json, operation: Operation): Result<Json> {
	return applyOperations(root, [operation]);
}

export function applyOperations(root: Json, operations: readonly Operation[]): Result<Json> {
	const value = new WorkingValue(root);
	for (const operation of operations) {
		const applied = value.apply(operation);
		if (!applied.ok) return applied;
	}
	return succeed(value.toJson());
}

/** A value in the middle of a run of operations. One that is refused leaves it as it was. */
export class WorkingValue {
	#root: Working;

	constructor(root: Json) {
		this.#root = root;
	}

	kindAt(path: Path): "list" | "object" | "plain" | undefined {
		const found = path.reduce<Working | undefined>(childOf, this.#root);
		if (found === undefined) return undefined;
		if (found instanceof GapList || Array.isArray(found)) return "list";
		return typeof found === "object" && found !== null ? "object" : "plain";
	}

	toJson(): Json {
		return closed(this.#root);
	}

	apply(operation: Operation): Result<undefined> {
		const { path, kind } = operation;
		if (path.length === 0) {
			if (kind !== "set") return refuse(`Can't ${kind} a file's whole value.`);
			this.#root = toJson(operation.value);
			return DONE;
		}
		const { parent, depth } = this.#openAlong(path);
		const step = path[depth] ?? "";
		if (kind === "set")
			return put(parent, step, toJson(wrapped(path.slice(depth + 1), operation.value)));
		const isReached = depth === path.length - 1;
		if (kind !== "insert" && (!isReached || childOf(parent, step) === undefined))
			return refuse(`There is nothing at ${toPointer(path)}.`);
		if (kind === "rename")
			return parent instanceof Map
				? renameKey(parent, String(step), operation.to)
				: refuse("Only a key can be renamed.");
		if (kind === "remove" && parent instanceof Map) {
			parent.delete(String(step));
			return DONE;
		}
		if (!isReached || !(parent instanceof GapList))
			return refuse(`There is no list at ${toPointer(path.slice(0, -1))}.`);
		return changeList(parent, step, operation);
	}

	/** The deepest value that is there on the way to `path`'s last step. */
	#openAlong(path: Path): { parent: Working; depth: number } {
		this.#root = opened(this.#root);
		let parent = this.#root;
		let depth = 0;
		for (const step of path.slice(0, -1)) {
			const inner = childOf(parent, step);
			if (inner === undefined) break;
			const next = opened(inner);
			if (next !== inner) put(parent, step, next);
			parent = next;
			depth++;
		}
		return { parent, depth };
	}
}

/** `value` inside the parents that are missing. Only `-`, or 0 as a number, asks for a list: "0" may be a key. */
export function wrapped(missing: Path, value: Literal): Literal {
	return missing.reduceRight<Literal>(
		(inner, step) => (step === "-" || step === 0 ? [inner] : new Map([[String(step), inner]])),
		value,
	);
}

function put(parent: Working, step: string | number, value: Working): Result<undefined> {
	if (parent instanceof Map) {
		parent.set(String(step), value);
		return DONE;
	}
	if (!(parent instanceof GapList))
		return refuse(`Can't put '${step}' inside ${JSON.stringify(parent)}.`);
	const index = indexIn(parent.length, step);
	if (index === undefined) return noSuchPlace(parent, step);
	if (index === parent.length) parent.insert(index, value);
	else parent.set(index, value);
	return DONE;
}

function renameKey(object: Map<string, Working>, from: string, to: string): Result<undefined> {
	if (to !== from && object.has(to)) return refuse(`There is already a key '${to}'.`);
	if (to !== from && object.size > MOST_KEPT_IN_ORDER) {
		object.set(to, object.get(from) ?? null).delete(from);
		return DONE;
	}
	const entries = [...object];
	object.clear();
	for (const [key, value] of entries) object.set(key === from ? to : key, value);
	return DONE;
}

function changeList(
	list: GapList<Working>,
	step: string | number,
	operation: Operation,
): Result<undefined> {
	const index = indexIn(list.length, step);
	if (index === undefined) return noSuchPlace(list, step);
	if (operation.kind === "insert") list.insert(index, toJson(operation.value));
	else if (operation.kind !== "move") list.remove(index);
	else if (indexIn(list.length - 1, operation.to) === undefined)
		return noSuchPlace(list, operation.to);
	else list.insert(operation.to, list.remove(index) ?? null);
	return DONE;
}

function isOpened(value: Working | undefined): value is Opened {
	return value instanceof GapList || value instanceof Map;
}

function childOf(parent: Working | undefined, step: string | number): Working | undefined {
	if (!isOpened(parent)) return child(parent, step);
	if (parent instanceof Map) return parent.get(String(step));
	return isIndex(step) ? parent.get(Number(step)) : undefined;
}

function opened(value: Working): Working {
	if (isOpened(value)) return value;
	if (isArray(value)) return new GapList<Working>([...value]);
	return isObject(value) ? new Map<string, Working>(Object.entries(value)) : value;
}

function closed(value: Working): Json {
	if (!isOpened(value)) return value;
	if (value instanceof GapList) return value.toArray().map(closed);
	return Object.fromEntries([...value].map(([key, inner]) => [key, closed(inner)]));
}

/** An element's place, or the one just past the end. */
function indexIn(length: number, step: string | number): number | undefined {
	if (step === "-") return length;
	return isIndex(step) && Number(step) <= length ? Number(step) : undefined;
}

function noSuchPlace({ length }: GapList<Working>, step: string | number): Result<never> {
	return refuse(
		`A list of ${length} has no place '${step}'. Places count from 0, and '-' adds to the end.`,
	);
}
