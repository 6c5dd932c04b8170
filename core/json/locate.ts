import { findNodeAtOffset, getNodePath } from "jsonc-parser";
import type { Path } from "./pointer.ts";
import { descend, keyNodeOf, type Node, type Span, treeOf } from "./tree.ts";

/** Where the deepest value along `path` is written, or its key. */
export function spanIn(tree: Node | undefined, path: Path, atKey = false): Span {
	if (!tree) return { offset: 0, length: 0 };
	const { node, rest } = descend(tree, path);
	const { offset, length } = (atKey && rest.length === 0 && keyNodeOf(node)) || node;
	return { offset, length };
}

export function spanAt(text: string, path: Path, atKey = false): Span {
	return spanIn(treeOf(text), path, atKey);
}

/** The path of the innermost value, or property, around `offset`. */
export function pathAtOffset(text: string, offset: number): Path {
	const tree = treeOf(text);
	const node = tree && findNodeAtOffset(tree, offset, true);
	if (!node) return [];
	return getNodePath(node.type === "property" ? (node.children?.[0] ?? node) : node);
}
