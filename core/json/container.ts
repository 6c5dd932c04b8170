// An array or object as a row of members with the spaces and comments between them, so that
// members can come, go and move while every other character stays.
import type { Layout } from "./print.ts";
import { endOf, type Node, textOf } from "./tree.ts";

/** The text of one value, and what new text in it has to fit in with. */
export interface Page {
	readonly text: string;
	readonly layout: Layout;
	/** Whether the list or object around the whole text is on one line. */
	isWithinLine(): boolean;
	/** The indentation of the line that holds `offset`. */
	marginAt(offset: number): string;
}

export interface Member {
	/** The spaces and comments before it. */
	readonly lead: string;
	/** The element, or the key with its value. */
	readonly body: string;
	readonly beforeComma: string;
	/** What ends its line, after the comma. */
	readonly tail: string;
}

export interface Container {
	readonly open: string;
	/** What ends the opening bracket's line. */
	readonly head: string;
	readonly members: readonly Member[];
	readonly trailingComma: boolean;
	/** The spaces and comments before the closing bracket. */
	readonly foot: string;
	readonly close: string;
	/** The indentation of the line that it starts on. */
	margin(): string;
	readonly layout: Layout;
}

const COMMENT = /\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g;
const LINE_END = /[\r\n]/;

export function readContainer(page: Page, node: Node): Container {
	const { text, layout } = page;
	const nodes = node.children ?? [];
	const gaps = [node.offset + 1, ...nodes.map(endOf)].map((start, i) =>
		text.slice(start, nodes[i]?.offset ?? endOf(node) - 1),
	);
	const bodies = nodes.map((child) => textOf(text, child));
	return containerOf(
		text.charAt(node.offset),
		gaps,
		bodies,
		() => page.marginAt(node.offset),
		layout,
	);
}

/** `gaps` are what comes before each of `bodies`, and after the last. */
export function containerOf(
	open: string,
	gaps: readonly string[],
	bodies: readonly string[],
	margin: () => string,
	layout: Layout,
): Container {
	const [head, firstLead] = splitAtLineEnd(gaps[0] ?? "");
	let lead = firstLead;
	let trailingComma = false;
	const members = bodies.map((body, i): Member => {
		const gap = gaps[i + 1] ?? "";
		const comma = blankComments(gap).indexOf(",");
		const [tail, nextLead] = splitAtLineEnd(gap.slice(comma + 1));
		const member = { lead, body, beforeComma: gap.slice(0, Math.max(comma, 0)), tail };
		lead = nextLead;
		trailingComma = comma >= 0;
		return member;
	});
	const close = open === "[" ? "]" : "}";
	return { open, head, members, trailingComma, foot: lead, close, margin, layout };
}

export function gapsOf(container: Container): string[] {
	const { members, layout } = container;
	const gaps: string[] = [];
	let comma = "";
	let pending = container.head;
	for (const [i, member] of members.entries()) {
		const hasComma = i < members.length - 1 || container.trailingComma;
		gaps.push(comma + closeComment(joinGaps(pending, member.lead, layout), layout));
		comma = hasComma ? `${member.beforeComma},` : "";
		pending = (hasComma || isBlank(member.beforeComma) ? "" : member.beforeComma) + member.tail;
	}
	gaps.push(comma + closeComment(joinGaps(pending, container.foot, layout), layout));
	return gaps;
}

export function writeContainer(container: Container): string {
	const { open, members, close } = container;
	return (
		open +
		gapsOf(container)
			.map((gap, i) => gap + (members[i]?.body ?? close))
			.join("")
	);
}

/** The space that a new member at `index` should have before it: its neighbours' own. */
export function leadFor({ members, layout, margin, foot }: Container, index: number): string {
	const [first] = members;
	if (!first) return hasLineEnd(foot) ? layout.lineEnd + margin() + layout.indent : "";
	if (members.length === 1 && !hasLineEnd(first.lead)) return layout.space;
	const neighbour = members[Math.min(Math.max(index, 1), members.length - 1)] ?? first;
	return spacingOf(neighbour.lead, layout);
}

export function insertMembers(
	container: Container,
	index: number,
	bodies: readonly string[],
): Container {
	if (bodies.length === 0) return container;
	const lead = leadFor(container, index);
	const added = bodies.map((body) => ({ lead, body, beforeComma: "", tail: "" }));
	const members = [
		...container.members.slice(0, index),
		...added,
		...container.members.slice(index),
	];
	const [first, oldFirst] = [members[0], container.members[0]];
	if (index === 0 && first && oldFirst) {
		members[0] = { ...first, lead: spacingOf(oldFirst.lead, container.layout) };
		members[added.length] = { ...oldFirst, lead: lead + oldFirst.lead.trimStart() };
	}
	return { ...container, members };
}

/** Comments around a removed member stay: they may be about its neighbours. */
export function removeMembers(container: Container, goes: (index: number) => boolean): Container {
	const { layout } = container;
	const members: Member[] = [];
	let comments = "";
	/** The place, first in the container or on a line, that a removed member has left to the next. */
	let vacancy: string | undefined;
	for (const [i, member] of container.members.entries()) {
		if (goes(i)) {
			comments = joinGaps(comments, commentsOf(member, layout), layout);
			if (i === 0 || (hasLineEnd(member.lead) && members.length > 0)) {
				vacancy = spacingOf(member.lead, layout);
			}
			continue;
		}
		const movesUp = !hasLineEnd(member.lead) || (members.length === 0 && hasLineEnd(vacancy ?? ""));
		const lead = vacancy !== undefined && movesUp ? vacancy + member.lead.trimStart() : member.lead;
		members.push({ ...member, lead: joinGaps(comments, lead, layout) });
		[comments, vacancy] = ["", undefined];
	}
	const foot = joinGaps(comments, container.foot, layout);
	const emptied = members.length === 0 && container.members.length > 0;
	const bare = emptied && isBlank(container.head + foot);
	return bare ? { ...container, members, head: "", foot: "" } : { ...container, members, foot };
}

/** A member takes its comments along, and the spacing stays where it was. */
export function moveMember(container: Container, from: number, to: number): Container {
	const order = [...container.members];
	order.splice(to, 0, ...order.splice(from, 1));
	const members = order.map((member, i) => {
		const place = container.members[i] ?? member;
		if (place === member) return member;
		return { ...member, lead: spacingOf(place.lead, container.layout) + member.lead.trimStart() };
	});
	return { ...container, members };
}

export function hasLineEnd(text: string): boolean {
	return LINE_END.test(text);
}

export function isBlank(gap: string): boolean {
	return gap.trim() === "";
}

/** The spaces that begin a gap, without any comment. */
function spacingOf(gap: string, layout: Layout): string {
	const spaces = gap.slice(0, gap.length - gap.trimStart().length);
	return hasLineEnd(gap) && !hasLineEnd(spaces) ? layout.space : spaces;
}

function commentsOf({ lead, beforeComma, tail }: Member, layout: Layout): string {
	const after = (beforeComma + tail).trim();
	return after === "" ? lead.trimEnd() : joinGaps(lead, after, layout);
}

/** What is on the line that a gap starts on, and the rest. A gap within one line is all "rest". */
function splitAtLineEnd(gap: string): [string, string] {
	const at = Math.max(blankComments(gap).search(LINE_END), 0);
	return [gap.slice(0, at), gap.slice(at)];
}

function blankComments(gap: string): string {
	return gap.includes("/") ? gap.replace(COMMENT, (comment) => " ".repeat(comment.length)) : gap;
}

function joinGaps(first: string, second: string, layout: Layout): string {
	return second === "" || /^[\r\n]/.test(second)
		? first + second
		: closeComment(first, layout) + second;
}

/** Ends the line, if the gap stops within a `//` comment that would swallow what follows. */
function closeComment(gap: string, layout: Layout): string {
	if (!gap.includes("//")) return gap;
	const lastLine = gap.slice(Math.max(gap.lastIndexOf("\n"), gap.lastIndexOf("\r")) + 1);
	if (!lastLine.includes("//")) return gap;
	const last = [...gap.matchAll(COMMENT)].at(-1);
	const isOpen = last?.[0].startsWith("//") && last.index + last[0].length === gap.length;
	return isOpen ? gap + layout.lineEnd : gap;
}
