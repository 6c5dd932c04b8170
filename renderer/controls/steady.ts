// Each answer from the compile worker is made of new objects, however little has changed.
import { type FunctionComponent, isValidElement, memo, useState } from "react";
import { NumberText } from "../../core/json/literal.ts";

/** A component that is drawn again only when its props hold something else. */
export function steady<Props extends object>(component: FunctionComponent<Props>) {
	return memo(component, isAlike);
}

/** Keeps its identity for as long as `value` holds the same. */
export function useSteady<Value>(value: Value): Value {
	const [kept, keep] = useState(value);
	if (isAlike(kept, value)) return kept;
	keep(value);
	return value;
}

/** Data is compared to any depth, in order. Anything else, such as a function, must be the very same. */
export function isAlike(a: unknown, b: unknown): boolean {
	if (Object.is(a, b)) return true;
	if (Array.isArray(a)) {
		return Array.isArray(b) && a.length === b.length && a.every((item, i) => isAlike(item, b[i]));
	}
	if (a instanceof Map) return b instanceof Map && isAlike([...a], [...b]);
	if (a instanceof NumberText) return b instanceof NumberText && a.text === b.text;
	if (isValidElement(a)) {
		return isValidElement(b) && a.type === b.type && a.key === b.key && isAlike(a.props, b.props);
	}
	if (!isPlain(a) || !isPlain(b)) return false;
	const [ours, theirs] = [Object.keys(a), Object.keys(b)];
	return (
		ours.length === theirs.length &&
		ours.every((key, i) => key === theirs[i] && isAlike(a[key], b[key]))
	);
}

function isPlain(value: unknown): value is Record<string, unknown> {
	return (
		typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype
	);
}
