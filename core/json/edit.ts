import { type Result, refuse, succeed } from "../result.ts";
import { applyOperation, emptyParentOf } from "./apply.ts";
import { moveMember, readContainer, removeMembers, writeContainer } from "./container.ts";
import type { Literal } from "./literal.ts";
import type { Operation, TextEdit } from "./operation.ts";
import { parseJson } from "./parse.ts";
import type { Path } from "./pointer.ts";
import { layoutOf } from "./print.ts";
import { type Page, rewrite, withMembers } from "./rewrite.ts";
import { descend, endOf, keyNodeOf, type Node, type Span, treeOf } from "./tree.ts";
import { isArray, isEqual } from "./value.ts";

/**
 * Carries out operations in order, changing only the text of what they touch. Each result is read
 * back and compared with the value that was meant, so that no edit can quietly damage a file.
 */
export function editText(text: string, operations: readonly Operation[]): Result<string> {
	const layout = layoutOf(text);
	let edited = text;
	let parsed = parseJson(text);
	for (const operation of operations) {
		const tree = parsed.value === undefined ? undefined : treeOf(edited);
		if (parsed.value === undefined || !tree) {
			return refuse(
				`The file can't be edited until it is valid JSON. ${parsed.faults[0]?.message}`,
			);
		}
		const meant = applyOperation(parsed.value, operation);
		if (!meant.ok) return meant;
		const [span, replacement] = plan({ text: edited, layout }, tree, operation);
		const [earlier] = parsed.faults;
		edited = edited.slice(0, span.offset) + replacement + edited.slice(endOf(span));
		parsed = parseJson(edited);
		if (!isEqual(parsed.value, meant.value)) {
			const fault = earlier ?? parsed.faults[0];
			return refuse(fault?.message ?? "That value can't be written as JSON.");
		}
	}
	return succeed(edited);
}

/** The one smallest span that differs; undefined if the texts are the same. */
export function textEditBetween(before: string, after: string): TextEdit | undefined {
	if (before === after) return undefined;
	const shorter = Math.min(before.length, after.length);
	let start = 0;
	while (start < shorter && before[start] === after[start]) start++;
	if (splitsPair(before, start) || splitsPair(after, start)) start--;
	let end = 0;
	while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
	if (splitsPair(before, before.length - end) || splitsPair(after, after.length - end))
		end = Math.max(end - 1, 0);
	return {
		offset: start,
		length: before.length - start - end,
		text: after.slice(start, after.length - end),
	};
}

/** An editor has no position inside a CRLF or a surrogate pair. */
function splitsPair(text: string, offset: number): boolean {
	return (
		offset > 0 && /^(\r\n|[\uD800-\uDBFF][\uDC00-\uDFFF])$/.test(text.slice(offset - 1, offset + 1))
	);
}

/** The span to replace and its new text, for an operation that is known to apply. */
function plan(page: Page, root: Node, operation: Operation): [Span, string] {
	if (operation.kind === "set") return planSet(page, root, operation.path, operation.value);
	const { node: parent } = descend(root, operation.path.slice(0, -1));
	const members = parent.children ?? [];
	if (operation.kind === "insert") {
		const step = operation.path.at(-1);
		const index = step === "-" ? members.length : Number(step);
		return [parent, withMembers(page, parent, index, [[undefined, operation.value]])];
	}
	const { node } = descend(root, operation.path);
	if (operation.kind === "rename") {
		const key = keyNodeOf(node) ?? node;
		return [key, rewrite(page, key, operation.to)];
	}
	const index = members.findIndex((member) => member === node || member === node.parent);
	const container = readContainer(page.text, parent, page.layout);
	const changed =
		operation.kind === "move"
			? moveMember(container, index, operation.to)
			: removeMembers(container, (i) => i === index);
	return [parent, writeContainer(changed)];
}

function planSet(page: Page, root: Node, path: Path, value: Literal): [Span, string] {
	const { node, rest } = descend(root, path);
	const [step, ...missing] = rest;
	if (step === undefined) return [node, rewrite(page, node, value)];
	const wrapped = missing.reduceRight<Literal>(
		(inner, key) => (isArray(emptyParentOf(key)) ? [inner] : new Map([[String(key), inner]])),
		value,
	);
	const key = node.type === "object" ? String(step) : undefined;
	return [node, withMembers(page, node, node.children?.length ?? 0, [[key, wrapped]])];
}
