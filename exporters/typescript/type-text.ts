import { isNothing, type Shape, type Tuple } from "../shapes/shape.ts";
import { constant } from "./syntax.ts";
import type { TypeNames } from "./type-names.ts";

/** A shape as a read-only type, on one line. */
export function typeText(shape: Shape, names: TypeNames): string {
	return alternativesOf(shape, names).join(" | ") || "never";
}

function alternativesOf(shape: Shape, names: TypeNames): string[] {
	switch (shape.kind) {
		case "any":
			return ["unknown"];
		case "primitive":
			return [shape.type];
		case "constant":
			return [
				shape.value === Infinity || shape.value === -Infinity ? "number" : constant(shape.value),
			];
		case "list":
			return [`readonly ${operand(shape.item, names)}[]`];
		case "tuple":
			return [tupleText(shape, names)];
		case "map": {
			const key = shape.key ? `[Key in ${typeText(shape.key, names)}]?` : "[key: string]";
			return [`{ readonly ${key}: ${typeText(shape.value, names)} }`];
		}
		case "union":
			return [...new Set(shape.members.flatMap((member) => alternativesOf(member, names)))];
		case "key":
			return [shape.asText ? `\`\${${names.ofKeys(shape.keys)}}\`` : names.ofKeys(shape.keys)];
		case "named":
			return [names.of(shape.definition)];
	}
}

function tupleText({ items, required, rest }: Tuple, names: TypeNames): string {
	const elements = items.map((item, index) =>
		index < required ? typeText(item, names) : `${operand(item, names)}?`,
	);
	if (!isNothing(rest)) elements.push(`...${operand(rest, names)}[]`);
	return `readonly [${elements.join(", ")}]`;
}

/** Fit to stand before `[]` or `?`. */
function operand(shape: Shape, names: TypeNames): string {
	const text = typeText(shape, names);
	return /^[\w$]+$/.test(text) ? text : `(${text})`;
}
