/** A user's mistake is a value with a message; an exception is our bug. */
export type Result<Value> = Success<Value> | Refusal;

export interface Success<Value> {
	readonly ok: true;
	readonly value: Value;
}

export interface Refusal {
	readonly ok: false;
	readonly message: string;
}

export function succeed<Value>(value: Value): Success<Value> {
	return { ok: true, value };
}

export function refuse(message: string): Refusal {
	return { ok: false, message };
}
