import { isList, type Literal, NumberText, propertiesOf } from "./literal.ts";
import { type Node, propertyNodes, textOf } from "./tree.ts";

/** Whether the text already says `literal`, however it is spelt: `1.0` is 1, and key order is free. */
export function saysSame(
	text: string,
	node: Node | undefined,
	literal: Literal | undefined,
): boolean {
	if (!node || literal === undefined) return false;
	if (node.type === "array") {
		const items = node.children ?? [];
		if (!isList(literal) || literal.length !== items.length) return false;
		return items.every((item, i) => saysSame(text, item, literal[i]));
	}
	if (node.type === "object") {
		const [written, wanted] = [propertyNodes(node), propertiesOf(literal)];
		if (wanted?.size !== written.size) return false;
		return [...written].every(([key, value]) => saysSame(text, value, wanted.get(key)));
	}
	if (node.type === "number" && literal instanceof NumberText) {
		return exactValue(textOf(text, node)) === exactValue(literal.text);
	}
	return node.value === literal;
}

/** One spelling for each number, which tells apart those that share a double. */
export function exactValue(numberText: string): string {
	const [mantissa = "", exponent = "0"] = numberText.toLowerCase().split("e");
	const [whole = "", fraction = ""] = mantissa.split(".");
	const digits = (whole + fraction).replace(/^-?0*/, "");
	let end = digits.length;
	while (digits[end - 1] === "0") end--;
	if (end === 0) return "0";
	const power = Number(exponent) - fraction.length + digits.length - end;
	return `${whole.startsWith("-") ? "-" : ""}${digits.slice(0, end)}e${power}`;
}
