import { isList, type Literal, NumberText, propertiesOf } from "./literal.ts";

/** How a file is laid out, so that new text can look like the old. */
export interface Layout {
	/** One level; empty for a file on one line. */
	readonly indent: string;
	readonly lineEnd: string;
	/** After a colon, and after a comma within a line. */
	readonly space: string;
	/** Inside the braces of an object on one line. */
	readonly padding: string;
}

const PLAIN: Layout = { indent: "  ", lineEnd: "\n", space: " ", padding: " " };

/** Laid out as `JSON.stringify` would, but with each number's text and each object's key order. */
export function printJson(literal: Literal, indent = "  "): string {
	return indent === ""
		? printInline(literal, { ...PLAIN, space: "", padding: "" })
		: printBlock(literal, { ...PLAIN, indent }, "");
}

export function layoutOf(text: string): Layout {
	const compact = /^\s*(\[\s*)*\{\s*"[^"]*":\S/.test(text);
	return {
		indent: /[\r\n]([ \t]+)["[{\dtfn-]/.exec(text)?.[1] ?? PLAIN.indent,
		lineEnd: /\r\n|\n|\r/.exec(text)?.[0] ?? PLAIN.lineEnd,
		space: compact ? "" : " ",
		padding: /\{"/.test(text) ? "" : " ",
	};
}

export function printInline(literal: Literal, layout: Layout): string {
	const members = printMembers(literal, layout, (member) => printInline(member, layout));
	if (!members) return printScalar(literal);
	const body = members.join(`,${layout.space}`);
	if (isList(literal)) return `[${body}]`;
	return body === "" ? "{}" : `{${layout.padding}${body}${layout.padding}}`;
}

/** `margin` is the indentation of the line on which the value starts. */
export function printBlock(
	literal: Literal,
	layout: Layout,
	margin: string,
	staysInline?: (literal: Literal) => boolean,
): string {
	if (staysInline?.(literal)) return printInline(literal, layout);
	const inner = margin + layout.indent;
	const members = printMembers(literal, layout, (member) =>
		printBlock(member, layout, inner, staysInline),
	);
	if (!members) return printScalar(literal);
	const [open, close] = isList(literal) ? ["[", "]"] : ["{", "}"];
	if (members.length === 0) return open + close;
	const lineStart = layout.lineEnd + inner;
	return open + lineStart + members.join(`,${lineStart}`) + layout.lineEnd + margin + close;
}

export function printKey(key: string, layout: Layout): string {
	return `${JSON.stringify(key)}:${layout.space}`;
}

function printMembers(
	literal: Literal,
	layout: Layout,
	print: (member: Literal) => string,
): string[] | undefined {
	if (isList(literal)) return literal.map(print);
	const properties = propertiesOf(literal);
	return properties && [...properties].map(([key, value]) => printKey(key, layout) + print(value));
}

function printScalar(literal: Literal): string {
	if (literal instanceof NumberText) return literal.text;
	// Where a parsed 1e999 came from.
	if (literal === Infinity) return "1e999";
	if (literal === -Infinity) return "-1e999";
	return JSON.stringify(literal);
}
