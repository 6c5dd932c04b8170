import { refuse, succeed } from "../../result.ts";
import { type Read, unreadableAt } from "../sheet.ts";

/** UTF-8's byte-order mark, read as Windows-1252. */
export const GARBLED_MARK = "ï»¿";

const SAVE_AS_UTF_8 = "Save it as “CSV UTF-8”, or as .xlsx.";

/** What Western words never hold, and Cyrillic, East Asian or old Mac text does when taken for them. */
const NOT_WESTERN = /[\x80-\x9F]|[À-ÿ]{4}|[ƒ‚„][^\s][ƒ‚„]|\p{Ll}[ŽŠŸˆ]|[ÂÃ][¡-¿]|â€/u;

/** UTF-8, UTF-16, or the Windows-1252 in which Excel saves a plain "CSV" in the West. */
export function decodeText(bytes: Uint8Array): Read<string> {
	const wide = wideEncoding(bytes);
	const text = decodeStrictly(bytes, wide ?? "utf-8");
	if (text !== undefined) return succeed(text.replace(/^\uFEFF+/, ""));
	if (wide)
		return refuse(`The file starts as UTF-16, but is cut short or damaged. ${SAVE_AS_UTF_8}`);
	const western = decodeWestern(bytes);
	const oddAt = western.startsWith(GARBLED_MARK)
		? firstBadUtf8(bytes)
		: western.search(NOT_WESTERN);
	if (oddAt < 0) return succeed(western);
	const line = western.slice(0, oddAt).split(/\r\n?|\n/).length;
	return unreadableAt(
		{ row: line, column: 1 },
		`Line ${line}: the file's encoding is not UTF-8, UTF-16 or Windows-1252, or is a mix of them. ${SAVE_AS_UTF_8}`,
	);
}

/** By its byte-order mark, or by the zero beside a first letter that is ASCII. */
function wideEncoding([first, second]: Uint8Array): string | undefined {
	if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
	if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
	return undefined;
}

export function decodeWestern(bytes: Uint8Array): string {
	// As a stream, since some releases of Node otherwise decode it as Latin-1 and lose € and ’.
	return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

export function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
	try {
		return new TextDecoder(encoding, { fatal: true }).decode(bytes);
	} catch {
		return undefined;
	}
}

function firstBadUtf8(bytes: Uint8Array): number {
	const lenient = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
	return new TextEncoder().encode(lenient).findIndex((byte, i) => byte !== bytes[i]);
}
