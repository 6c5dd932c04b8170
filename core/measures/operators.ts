import { isEqual } from "../json/value.ts";
import { fail } from "./fault.ts";
import { asNumber, asTruth } from "./kinds.ts";
import { power } from "./power.ts";
import type { Reader } from "./scope.ts";
import type { Arithmetic, Binary, Ordering, Unary } from "./syntax.ts";

const ON_NUMBERS: Record<Arithmetic | Ordering, (a: number, b: number) => number | boolean> = {
	"+": (a, b) => a + b,
	"-": (a, b) => a - b,
	"*": (a, b) => a * b,
	"/": (a, b) => a / b,
	"%": (a, b) => a % b,
	"^": power,
	"<": (a, b) => a < b,
	"<=": (a, b) => a <= b,
	">": (a, b) => a > b,
	">=": (a, b) => a >= b,
};

export function unaryReader<Subject>(unary: Unary, read: Reader<Subject>): Reader<Subject> {
	const { operator, operand } = unary;
	if (operator === "!") {
		return (subject) => {
			const truth = asTruth(read(subject), operand);
			return truth === undefined ? undefined : !truth;
		};
	}
	return (subject) => {
		const number = asNumber(read(subject), operand);
		return number === undefined || operator === "+" ? number : 0 - number;
	};
}

export function binaryReader<Subject>(
	binary: Binary,
	left: Reader<Subject>,
	right: Reader<Subject>,
): Reader<Subject> {
	const { operator } = binary;
	if (operator === "??") return (subject) => left(subject) ?? right(subject);
	if (operator === "&&" || operator === "||") {
		const undecided = operator === "&&";
		return (subject) => {
			const first = asTruth(left(subject), binary.left);
			return first === undecided ? asTruth(right(subject), binary.right) : first;
		};
	}
	if (operator === "==" || operator === "!=") {
		return (subject) => {
			const a = left(subject);
			const b = right(subject);
			if (a === undefined || b === undefined) return undefined;
			return isEqual(a, b) === (operator === "==");
		};
	}
	const apply = ON_NUMBERS[operator];
	return (subject) => {
		const a = asNumber(left(subject), binary.left);
		const b = asNumber(right(subject), binary.right);
		if (a === undefined || b === undefined) return undefined;
		const result = apply(a, b);
		if (typeof result === "boolean") return result;
		// Adding 0 turns −0 into 0.
		return Number.isFinite(result) ? result + 0 : noAnswer(binary, a, b);
	};
}

function noAnswer(binary: Binary, a: number, b: number): never {
	const { operator } = binary;
	if ((operator === "/" || operator === "%") && b === 0) {
		fail(binary.right, "This is 0, and nothing can be divided by 0.");
	}
	if (operator === "^" && a === 0) fail(binary, "0 can't be raised to a negative power.");
	if (operator === "^" && a < 0 && !Number.isInteger(b)) {
		fail(binary.left, `This is ${a}, and a negative number has no fractional power.`);
	}
	return fail(binary, "This comes to a number too large to hold.");
}
