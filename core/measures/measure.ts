import { attempt, type Measured } from "./fault.ts";
import { parseMeasure } from "./parse.ts";
import { readerOf } from "./reader.ts";
import type { Scope, Value } from "./scope.ts";

/** Its faults are those of one subject, such as a division by 0. */
export type Measure<Subject> = (subject: Subject) => Measured<Value>;

/** Reads a measure and checks its names, once for any number of subjects. No code is generated. */
export function prepareMeasure<Subject>(
	text: string,
	scope: Scope<Subject>,
): Measured<Measure<Subject>> {
	const expression = parseMeasure(text);
	if (!expression.ok) return expression;
	return attempt(() => {
		const read = readerOf(expression.value, scope);
		return (subject) => attempt(() => read(subject));
	});
}
