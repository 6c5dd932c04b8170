import { type Result, refuse, succeed } from "../result.ts";
import { toJson } from "./literal.ts";
import type { Operation } from "./operation.ts";
import { type Path, toPointer, valueAt } from "./pointer.ts";
import { child, isArray, isIndex, isObject, type Json, type JsonArray } from "./value.ts";

/** What an operation means, as a value. The original is left as it is. */
export function applyOperation(root: Json, operation: Operation): Result<Json> {
	const { path } = operation;
	if (operation.kind === "set") return replace(root, path, toJson(operation.value));
	const step = path.at(-1);
	if (step === undefined) return refuse(`Can't ${operation.kind} a file's whole value.`);
	const parentPath = path.slice(0, -1);
	const parent = valueAt(root, parentPath);
	if (operation.kind !== "insert" && child(parent, step) === undefined) {
		return refuse(`There is nothing at ${toPointer(path)}.`);
	}
	const changed = changeMembers(parent, step, operation);
	return changed.ok ? replace(root, parentPath, changed.value) : changed;
}

export function applyOperations(root: Json, operations: readonly Operation[]): Result<Json> {
	return operations.reduce<Result<Json>>(
		(last, each) => (last.ok ? applyOperation(last.value, each) : last),
		succeed(root),
	);
}

function changeMembers(
	parent: Json | undefined,
	step: string | number,
	operation: Exclude<Operation, { kind: "set" }>,
): Result<Json> {
	if (isObject(parent) && (operation.kind === "remove" || operation.kind === "rename")) {
		const [key, entries] = [String(step), Object.entries(parent)];
		if (operation.kind === "remove") {
			return succeed(Object.fromEntries(entries.filter(([name]) => name !== key)));
		}
		const { to } = operation;
		if (to !== key && Object.hasOwn(parent, to)) return refuse(`There is already a key '${to}'.`);
		return succeed(
			Object.fromEntries(entries.map(([name, value]) => [name === key ? to : name, value])),
		);
	}
	if (operation.kind === "rename") return refuse("Only a key can be renamed.");
	if (!isArray(parent))
		return refuse(`There is no list at ${toPointer(operation.path.slice(0, -1))}.`);
	const index = indexIn(parent, step);
	if (index === undefined) return noSuchPlace(parent, step);
	if (operation.kind === "insert")
		return succeed(parent.toSpliced(index, 0, toJson(operation.value)));
	const others = parent.toSpliced(index, 1);
	if (operation.kind === "remove") return succeed(others);
	if (indexIn(others, operation.to) === undefined) return noSuchPlace(parent, operation.to);
	return succeed(others.toSpliced(operation.to, 0, ...parent.slice(index, index + 1)));
}

function replace(current: Json | undefined, path: Path, value: Json): Result<Json> {
	const [step, ...rest] = path;
	if (step === undefined) return succeed(value);
	const inner = replace(child(current, step), rest, value);
	if (!inner.ok) return inner;
	const parent = current === undefined ? emptyParentOf(step) : current;
	if (isObject(parent)) return succeed({ ...parent, [step]: inner.value });
	if (!isArray(parent)) return refuse(`Can't put '${step}' inside ${JSON.stringify(parent)}.`);
	const index = indexIn(parent, step);
	if (index === undefined) return noSuchPlace(parent, step);
	return succeed(parent.toSpliced(index, 1, inner.value));
}

/** Only `-`, or 0 as a number, says that a missing parent is a list: "0" may be a key. */
export function emptyParentOf(step: string | number): Json {
	return step === "-" || step === 0 ? [] : {};
}

/** An element's place, or the one just past the end. */
function indexIn(list: JsonArray, step: string | number): number | undefined {
	if (step === "-") return list.length;
	return isIndex(step) && Number(step) <= list.length ? Number(step) : undefined;
}

function noSuchPlace(list: JsonArray, step: string | number): Result<Json> {
	return refuse(
		`A list of ${list.length} has no place '${step}'. Places count from 0, and '-' adds to the end.`,
	);
}
