/** Freezes a value and all that it holds, so that no script can leave anything in it. */
export function freeze<Value>(value: Value): Value {
	if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
	for (const inner of Object.values(Object.freeze(value))) freeze(inner);
	return value;
}
