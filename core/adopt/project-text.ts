import type { Literal } from "../json/literal.ts";
import { isList, propertiesOf } from "../json/literal.ts";
import { layoutOf, printBlock, printInline } from "../json/print.ts";
import type { JsonObject } from "../json/value.ts";
import { PROJECT_FORMAT } from "../project/read-project.ts";
import type { Sketch } from "./collections.ts";
import type { FoundReference } from "./findings.ts";

export interface Declaration extends Sketch {
	readonly references: readonly Pick<FoundReference, "place" | "target">[];
}

const LAYOUT = layoutOf("");
const WIDEST_INLINE = 72;

/** As a person would lay it out: what is short and flat stays on one line. */
export function fileText(value: Literal): string {
	const isFlat = (inner: Literal): boolean =>
		isList(inner)
			? inner.every((item) => typeof item !== "object")
			: propertiesOf(inner) === undefined;
	const staysInline = (inner: Literal) =>
		inner !== value &&
		[...(propertiesOf(inner)?.values() ?? [inner])].every(isFlat) &&
		printInline(inner, LAYOUT).length <= WIDEST_INLINE;
	return `${printBlock(value, LAYOUT, "", staysInline)}\n`;
}

export function projectText(
	name: string,
	schemas: readonly string[],
	collections: readonly Declaration[],
): string {
	const declared = Object.fromEntries(collections.map((each) => [each.name, settingsOf(each)]));
	return fileText({
		format: PROJECT_FORMAT,
		name,
		...(schemas.length > 0 && { schemas }),
		collections: declared,
	});
}

function settingsOf({ files, schema, records, id, label, references }: Declaration): JsonObject {
	return {
		files: files.length === 1 ? files.join() : files,
		[schema.describes === "file" ? "schema" : "recordSchema"]: schema.path,
		...(records !== "" && { records }),
		...(id !== "id" && { id }),
		...(label !== undefined && { label }),
		...(references.length > 0 && {
			refs: Object.fromEntries(references.map(({ place, target }) => [place, target])),
		}),
	};
}
