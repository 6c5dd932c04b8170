import { type Node, parseTree } from "jsonc-parser";
import { type Literal, NumberText } from "./literal.ts";
import type { Path } from "./pointer.ts";
import { isIndex } from "./value.ts";

export type { Node };

export interface Span {
	readonly offset: number;
	readonly length: number;
}

/** As much of the syntax tree as the text allows. */
export function treeOf(text: string): Node | undefined {
	try {
		return parseTree(text, [], { allowTrailingComma: true });
	} catch (error) {
		// The parser recurses, and an editor may ask about text that nests far past the limit.
		if (error instanceof RangeError) return undefined;
		throw error;
	}
}

export function textOf(text: string, span: Span): string {
	return text.slice(span.offset, endOf(span));
}

export function endOf(span: Span): number {
	return span.offset + span.length;
}

export function keyOf(property: Node): string {
	return String(property.children?.[0]?.value);
}

/** The key's node, for the value of a property. */
export function keyNodeOf(value: Node): Node | undefined {
	return value.parent?.type === "property" ? value.parent.children?.[0] : undefined;
}

// Indexed once, or locating each record of a large map would be quadratic.
const propertyIndexes = new WeakMap<Node, ReadonlyMap<string, Node>>();

/** The nodes of an object's values, in order. Of duplicate keys the last wins, as in `JSON.parse`. */
export function propertyNodes(object: Node): ReadonlyMap<string, Node> {
	const known = propertyIndexes.get(object);
	if (known) return known;
	const index = new Map<string, Node>();
	for (const property of object.children ?? []) {
		const value = property.children?.[1];
		if (value) index.set(keyOf(property), value);
	}
	propertyIndexes.set(object, index);
	return index;
}

function childNode(node: Node, step: string | number): Node | undefined {
	if (node.type === "object") return propertyNodes(node).get(String(step));
	return node.type === "array" && isIndex(step) ? node.children?.[Number(step)] : undefined;
}

/** The deepest node along `path`, and the steps that are left. */
export function descend(root: Node, path: Path): { node: Node; rest: Path } {
	let node = root;
	for (const [depth, step] of path.entries()) {
		const next = childNode(node, step);
		if (!next) return { node, rest: path.slice(depth) };
		node = next;
	}
	return { node, rest: [] };
}

export function literalAt(text: string, node: Node): Literal {
	switch (node.type) {
		case "object":
			return new Map([...propertyNodes(node)].map(([key, value]) => [key, literalAt(text, value)]));
		case "array":
			return (node.children ?? []).map((item) => literalAt(text, item));
		case "number":
			return new NumberText(textOf(text, node));
		default:
			return node.value;
	}
}
