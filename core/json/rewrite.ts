// The new text of one node, keeping all of the old text that still holds.
import {
	type Container,
	hasLineEnd,
	insertMembers,
	isBlank,
	leadFor,
	type Page,
	readContainer,
	removeMembers,
	writeContainer,
} from "./container.ts";
import { indentAt } from "./lines.ts";
import { isList, isSameLiteral, type Literal, type LiteralMap, propertiesOf } from "./literal.ts";
import { type Layout, printBlock, printInline, printKey } from "./print.ts";
import { keyOf, literalAt, type Node, textOf } from "./tree.ts";

/** An element, or a key with its value. */
export type NewMember = readonly [key: string | undefined, value: Literal];

const SHORT_LIST_LENGTH = 60;

export function rewrite(page: Page, node: Node, literal: Literal): string {
	if (saysSame(page.text, node, literal)) return textOf(page.text, node);
	if (node.type === "array" && isList(literal)) return rewriteArray(page, node, literal);
	const properties = node.type === "object" && propertiesOf(literal);
	return properties ? rewriteObject(page, node, properties) : printInPlaceOf(page, node, literal);
}

export function withMembers(
	page: Page,
	node: Node,
	index: number,
	added: readonly NewMember[],
): string {
	return add(page, node, readContainer(page, node), index, added);
}

function rewriteObject(page: Page, node: Node, wanted: LiteralMap): string {
	const properties = node.children ?? [];
	const keys = properties.map(keyOf);
	const container = rewriteMembers(page, node, (i) => {
		const property = properties[i];
		const [valueNode, value] = [property?.children?.[1], property && wanted.get(keyOf(property))];
		if (!property || !valueNode || value === undefined) return undefined;
		return page.text.slice(property.offset, valueNode.offset) + rewrite(page, valueNode, value);
	});
	const written = new Set(keys);
	const added = [...wanted].filter(([key]) => !written.has(key));
	const kept = removeMembers(container, (i) => !wanted.has(keys[i] ?? ""));
	return add(page, node, kept, kept.members.length, added);
}

/** Elements that match at either end stay; those between are paired off, and the rest come or go. */
function rewriteArray(page: Page, node: Node, wanted: readonly Literal[]): string {
	const items = node.children ?? [];
	const shorter = Math.min(items.length, wanted.length);
	let start = 0;
	while (start < shorter && saysSame(page.text, items[start], wanted[start])) start++;
	let end = 0;
	while (start + end < shorter && saysSame(page.text, items.at(-1 - end), wanted.at(-1 - end)))
		end++;
	const paired = shorter - end;
	const container = rewriteMembers(page, node, (i) => {
		const [item, value] = [items[i], wanted[i]];
		return i >= start && i < paired && item && value !== undefined
			? rewrite(page, item, value)
			: undefined;
	});
	const kept = removeMembers(container, (i) => i >= paired && i < items.length - end);
	const added = wanted
		.slice(paired, wanted.length - end)
		.map((value): NewMember => [undefined, value]);
	return add(page, node, kept, paired, added);
}

function rewriteMembers(
	page: Page,
	node: Node,
	bodyAt: (index: number) => string | undefined,
): Container {
	const container = readContainer(page, node);
	const members = container.members.map((member, i) => ({
		...member,
		body: bodyAt(i) ?? member.body,
	}));
	return { ...container, members };
}

function add(
	page: Page,
	node: Node,
	container: Container,
	index: number,
	added: readonly NewMember[],
): string {
	const { members } = container;
	if (added.length > 0 && members.length === 0 && isBlank(container.head + container.foot)) {
		const properties = new Map(added.map(([key, value]) => [key ?? "", value]));
		return printInPlaceOf(
			page,
			node,
			node.type === "array" ? added.map(([, value]) => value) : properties,
		);
	}
	return writeContainer(insertMembers(container, index, printMembers(container, index, added)));
}

/** New members at `index`, laid out as their neighbour is. */
export function printMembers(
	container: Container,
	index: number,
	added: readonly NewMember[],
): string[] {
	const { members, layout } = container;
	const lead = leadFor(container, index);
	const neighbour = (members[index - 1] ?? members[index])?.body ?? "";
	const isRow = /[\]}]$/.test(neighbour) && !hasLineEnd(neighbour);
	const inline = !(hasLineEnd(lead) || hasLineEnd(neighbour)) || (isRow && container.open === "[");
	const margin = () => (hasLineEnd(lead) ? indentAt(lead, lead.length) : container.margin());
	return added.map(([key, value]) => {
		const printed = inline ? printInline(value, layout) : printTidily(value, layout, margin());
		return key === undefined ? printed : printKey(key, layout) + printed;
	});
}

/** On one line if the old value's surroundings are. */
function printInPlaceOf(page: Page, node: Node, literal: Literal): string {
	const { text, layout } = page;
	const around = node.parent?.type === "property" ? node.parent.parent : node.parent;
	const isInline =
		(!isList(literal) && !propertiesOf(literal)) ||
		(around ? !hasLineEnd(textOf(text, around)) : page.isWithinLine());
	return isInline
		? printInline(literal, layout)
		: printTidily(literal, layout, page.marginAt(node.offset));
}

/** As a person would type it: a line for each member, but a short list of plain values on one. */
export function printTidily(literal: Literal, layout: Layout, margin: string): string {
	const isShortList = (value: Literal) =>
		isList(value) &&
		value.every((item) => !isList(item) && !propertiesOf(item)) &&
		printInline(value, layout).length <= SHORT_LIST_LENGTH;
	return printBlock(literal, layout, margin, isShortList);
}

function saysSame(text: string, node: Node | undefined, literal: Literal | undefined): boolean {
	return node !== undefined && isSameLiteral(literalAt(text, node), literal);
}
