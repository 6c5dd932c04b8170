import { type ParseError, printParseErrorCode } from "jsonc-parser";
import { endOf, textOf } from "./tree.ts";

/** What people really leave in a file, known by the text at the place where parsing stopped. */
const FAMILIAR_CAUSES: readonly (readonly [RegExp, string])[] = [
	[/^(<{7}|={7}|>{7})/, "The file has an unresolved merge conflict."],
	[/^version https:\/\/git-lfs/, "The file is a Git LFS pointer. Run 'git lfs pull' to get it."],
	[/^[“”„‘’«»]/, 'JSON needs straight double quotes ("), not curly ones.'],
	[/^```/, "This is a Markdown code fence, pasted along with the JSON. Delete the ``` lines."],
	[/^['`]/, 'JSON needs double quotes ("), not single ones.'],
	[/^#/, "A comment starts with //, not #."],
	[/^(True|False|None|TRUE|FALSE|NULL|Null|nil)\b/, "Write true, false or null, in lower case."],
	[/^[-+]?(NaN|Infinity|undefined)\b/, "JSON has no NaN, Infinity or undefined."],
	[/^[−–—]\d/, "A negative number starts with a plain hyphen (-), not a typographic dash."],
	[/^(\+\d|-?\.\d)/, "A number starts with a digit or a minus sign, as in 0.5 or -2."],
];

const NAMED_CHARACTERS = new Map([
	["\u0000", "a zero byte"],
	["\u001A", "an end-of-file mark"],
	["\u00A0", "a non-breaking space"],
	["\u200B", "a zero-width space"],
	["\u3000", "a full-width space"],
	["\uFEFF", "a stray byte-order mark"],
]);

const CUT_SHORT = "The file ends too soon: it is cut short, or a closing bracket is missing.";

export function syntaxMessage(text: string, error: ParseError): string {
	const ahead = text.slice(error.offset, error.offset + 40);
	if (ahead === "") return /[[{"]/.test(text) ? CUT_SHORT : "The file is empty.";
	const familiar = FAMILIAR_CAUSES.find(([pattern]) => pattern.test(ahead));
	if (familiar) return familiar[1];
	if (/^\d/.test(ahead) && text[error.offset - 1] === "0") {
		return "A number can't start with an extra 0. Put it in quotes if it is a code.";
	}
	return strayCharacter(textOf(text, error)) ?? parserMessage(text, error);
}

function strayCharacter(token: string): string | undefined {
	const stray = token.startsWith('"') ? undefined : /[\p{C}\p{Z}]/u.exec(token)?.[0];
	if (stray === undefined || token.startsWith("/")) return undefined;
	const code = `U+${stray.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
	return `There is ${NAMED_CHARACTERS.get(stray) ?? "an invisible character"} (${code}) here. Delete it.`;
}

function parserMessage(text: string, error: ParseError): string {
	switch (printParseErrorCode(error.error)) {
		case "InvalidSymbol":
			return `'${textOf(text, error).slice(0, 40)}' is not JSON. Keys and text go in double quotes.`;
		case "InvalidNumberFormat":
		case "UnexpectedEndOfNumber":
			return "This number is unfinished: a digit must follow the point or the exponent.";
		case "PropertyNameExpected":
			return "A key in double quotes should come here.";
		case "ColonExpected":
			return "A colon is missing after the key.";
		case "CommaExpected":
			return /^[\]}]/.test(textOf(text, error))
				? "This bracket does not match the one that is open."
				: "A comma is missing before this.";
		case "CloseBraceExpected":
		case "CloseBracketExpected":
			return "A closing bracket is missing.";
		case "EndOfFileExpected":
			return "There is more text after the end of the JSON value. Several records go in one [ list ].";
		case "UnexpectedEndOfComment":
			return "This comment is never closed with */.";
		case "UnexpectedEndOfString":
			return endOf(error) === text.length
				? CUT_SHORT
				: "This text has no closing quote on its line. Write a line break as \\n.";
		case "InvalidUnicode":
		case "InvalidEscapeCharacter":
			return "This text has a backslash that starts no valid escape. Write a backslash as \\\\.";
		case "InvalidCharacter":
			return "This text holds a raw tab or control character. Write a tab as \\t.";
		default:
			return "A value should come here.";
	}
}
