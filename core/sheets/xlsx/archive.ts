import { unzipSync } from "fflate";
import { type Result, refuse, succeed } from "../../result.ts";
import { foreignArchive } from "../foreign.ts";
import { MOST_UNPACKED_BYTES, TOO_MANY_UNPACKED_BYTES } from "../limits.ts";
import { elementsIn } from "./xml.ts";

/** The XML in a workbook's archive, by path. */
export type Parts = Record<string, Uint8Array>;

export interface Tab {
	/** From 1, among all the workbook's tabs. */
	readonly number: number;
	readonly path: string;
}

export const DAMAGED = refuse(
	"The workbook is damaged or cut short. Open it in a spreadsheet program, and save it again.",
);

const WORKBOOK = "xl/workbook.xml";

/** Sizes are checked before anything is unpacked, and no part is unpacked past its stated size. */
export function unpack(bytes: Uint8Array): Result<Parts> {
	const isXml = (name: string) => /\.(?:xml|rels)$/.test(name);
	const names: string[] = [];
	let size = 0;
	try {
		unzipSync(bytes, {
			filter: ({ name, originalSize }) => {
				names.push(name);
				if (isXml(name)) size += originalSize;
				return false;
			},
		});
		if (!names.includes(WORKBOOK)) return foreignArchive(names);
		if (size > MOST_UNPACKED_BYTES) return TOO_MANY_UNPACKED_BYTES;
		return succeed(unzipSync(bytes, { filter: ({ name }) => isXml(name) }));
	} catch {
		return DAMAGED;
	}
}

/** The tabs that hold cells and are on show: no charts, and nothing hidden. */
export function shownTabs(parts: Parts): Tab[] {
	const relations = elementsIn(textOf(parts, "xl/_rels/workbook.xml.rels"), "Relationship");
	return elementsIn(textOf(parts, WORKBOOK), "sheet").flatMap((sheet, i) => {
		const relation = relations.find((each) => each.get("Id") === sheet.get("id"));
		const target = relation?.get("Type")?.endsWith("/worksheet") && relation.get("Target");
		if (!target || (sheet.get("state") ?? "visible") !== "visible") return [];
		return [{ number: i + 1, path: target.startsWith("/") ? target.slice(1) : `xl/${target}` }];
	});
}

export function textOf(parts: Parts, path: string): string {
	return new TextDecoder("utf-8").decode(parts[path] ?? new Uint8Array());
}
