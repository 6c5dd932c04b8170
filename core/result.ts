/** A user's mistake is a value with a message; an exception is our bug. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Refusal;

export interface Refusal {
	readonly ok: false;
	readonly message: string;
}

export function succeed<Value>(value: Value): Result<Value> {
	return { ok: true, value };
}

export function refuse(message: string): Refusal {
	return { ok: false, message };
}
