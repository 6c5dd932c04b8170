import type { Place } from "../sheet.ts";
import { elementsIn } from "./xml.ts";

/** What read-excel-file leaves out of a sheet, and how large it is before that reads it. */
export interface Survey {
	/** The last row and the last column that hold anything. */
	readonly corner: Place;
	/** The library gives these as empty cells, and an empty cell removes a value. */
	readonly failures: readonly (Place & { readonly text: string })[];
	readonly merges: readonly { readonly from: Place; readonly to: Place }[];
}

const NOT_CALCULATED = "not calculated";

/** A cell that has anything inside it: its attributes, and what is inside. */
const FILLED_CELL = /<(?:\w+:)?c(\s[^<>]*[^/<>])>(.*?)(?:<\/(?:\w+:)?c>|$)/gs;

export function survey(xml: string): Survey {
	const corner = { row: 0, column: 0 };
	const failures: Survey["failures"][number][] = [];
	for (const [, attributes = "", content = ""] of xml.matchAll(FILLED_CELL)) {
		if (content === "") continue;
		const place = placeAt(/\sr=["'](\w+)/.exec(attributes)?.[1]);
		corner.row = Math.max(corner.row, place.row);
		corner.column = Math.max(corner.column, place.column);
		const text = failureIn(attributes, content);
		if (text) failures.push({ ...place, text });
	}
	const merges = elementsIn(xml, "mergeCell").map((merge) => {
		const [from, to = from] = merge.get("ref")?.split(":") ?? [];
		return { from: placeAt(from), to: placeAt(to) };
	});
	return { corner, failures, merges };
}

function failureIn(attributes: string, content: string): string | undefined {
	const isError = /\st=["']e["']/.test(attributes);
	if (!isError && !/<(?:\w+:)?f[\s/>]/.test(content)) return undefined;
	const value = /<(?:\w+:)?v(?:\s[^>]*)?>([^<]+)</.exec(content)?.[1];
	if (isError) return value ?? "#ERROR!";
	const gaveEmptyText = /\st=["']str["']/.test(attributes) && /<(?:\w+:)?v[\s/>]/.test(content);
	return value === undefined && !gaveEmptyText ? NOT_CALCULATED : undefined;
}

/** `C7` is row 7, column 3. */
function placeAt(address = ""): Place {
	const [, letters = "A", digits = "1"] = /^([A-Z]+)([1-9]\d*)$/.exec(address) ?? [];
	let column = 0;
	for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
	return { row: Number(digits), column };
}
