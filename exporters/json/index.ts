import type { Literal } from "../../core/json/literal.ts";
import { printJson } from "../../core/json/print.ts";
import { refuse, succeed } from "../../core/result.ts";
import type { Exporter } from "../exporter.ts";
import { MANIFEST_FILE } from "../manifest.ts";
import type { ShippedCollection } from "../shipment.ts";

/** What Windows, the strictest system, can't have in or as a file's name. */
const UNPORTABLE = /[\p{Cc}<>:"/\\|?*]|^(con|prn|aux|nul|com\d|lpt\d)\./iu;

export const exporter: Exporter = ({ collections }) => {
	const files = new Map<string, string>();
	const taken = new Map([[folded(MANIFEST_FILE), MANIFEST_FILE]]);
	for (const collection of collections) {
		const file = `${collection.name}.json`;
		const rename = `Rename the collection '${collection.name}'`;
		if (UNPORTABLE.test(file)) return refuse(`${rename}: not every system allows a file ${file}.`);
		const rival = taken.get(folded(file));
		if (rival) return refuse(`${rename}: on some systems its file would be the same as ${rival}.`);
		taken.set(folded(file), file);
		files.set(file, printCollection(collection));
	}
	return succeed(files);
};

function folded(file: string): string {
	return file.normalize().toLowerCase();
}

function printCollection({ records, formerIds }: ShippedCollection): string {
	const document = new Map<string, Literal>([["records", records.map(({ literal }) => literal)]]);
	if (formerIds.size > 0) document.set("formerIds", formerIds);
	return `${printJson(document)}\n`;
}
