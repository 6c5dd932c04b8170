import { fail } from "./fault.ts";
import { asTruth } from "./kinds.ts";
import { binaryReader, unaryReader } from "./operators.ts";
import type { Reader, Scope } from "./scope.ts";
import { adviceOnFunction } from "./slips.ts";
import type { Call, Choice, Expression } from "./syntax.ts";

/** Looks up every name now, even in a branch that is never taken, and leaves only the sums to do. */
export function readerOf<Subject>(expression: Expression, scope: Scope<Subject>): Reader<Subject> {
	switch (expression.kind) {
		case "constant":
			return () => expression.value;
		case "name":
			return scope.readerOf(expression);
		case "unary":
			return unaryReader(expression, readerOf(expression.operand, scope));
		case "binary": {
			const { left, right } = expression;
			return binaryReader(expression, readerOf(left, scope), readerOf(right, scope));
		}
		case "choice":
			return choiceReader(expression, scope);
		case "call":
			return callReader(expression, scope);
	}
}

function choiceReader<Subject>(choice: Choice, scope: Scope<Subject>): Reader<Subject> {
	const condition = readerOf(choice.condition, scope);
	const yes = readerOf(choice.yes, scope);
	const no = readerOf(choice.no, scope);
	return (subject) => {
		const truth = asTruth(condition(subject), choice.condition);
		if (truth === undefined) return undefined;
		return truth ? yes(subject) : no(subject);
	};
}

function callReader<Subject>(call: Call, scope: Scope<Subject>): Reader<Subject> {
	const { name } = call;
	const prepare =
		scope.functions.get(name.text) ??
		fail(
			name,
			scope.barred?.get(name.text) ?? adviceOnFunction(name.text, [...scope.functions.keys()]),
		);
	return prepare(call, scope);
}
