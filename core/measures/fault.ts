import { type Refusal, type Success, succeed } from "../result.ts";
import type { Span } from "./syntax.ts";

/** A mistake, and the part of the measure that holds it. */
export interface MeasureFault extends Refusal, Span {}

export type Measured<Value> = Success<Value> | MeasureFault;

/** Thrown, so that the path with no fault builds no results. `attempt` turns it into a value. */
class Stop {
	readonly fault: MeasureFault;

	constructor(fault: MeasureFault) {
		this.fault = fault;
	}
}

export function fail({ start, end }: Span, message: string): never {
	throw new Stop({ ok: false, message, start, end });
}

export function attempt<Value>(work: () => Value): Measured<Value> {
	try {
		return succeed(work());
	} catch (error) {
		if (error instanceof Stop) return error.fault;
		throw error;
	}
}
