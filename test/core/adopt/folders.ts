import { expect } from "vitest";
import { adopt } from "../../../core/adopt/adopt.ts";
import { usualChoices } from "../../../core/adopt/findings.ts";
import { compile } from "../../../core/compile/compile.ts";

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** Adopts these files. The project that comes of it must have just the problems that were foretold. */
export function adopted(files) {
	const texts = Object.entries(files).map(([path, content]) => [
		path,
		typeof content === "string" ? content : JSON.stringify(content, null, 1),
	]);
	const { findings, filesFor } = adopt({ name: "game", sources: new Map(texts), passedBy: [] });
	const written = filesFor(usualChoices(findings));
	expect([...written.keys()].filter((path) => path in files)).toEqual([]);
	const { problems } = compile(new Map([...texts, ...written]));
	expect(problems).toEqual(findings.problems);
	const { collections, schemas } = JSON.parse(written.get("muster.json"));
	return { findings, filesFor, written, collections, schemas, problems };
}

/** Each collection as "files at records by id". */
export function outlineOf(files) {
	const { collections, problems } = adopted(files);
	expect(problems).toEqual([]);
	return Object.fromEntries(
		Object.entries(collections).map(([name, { files, records, id = "id" }]) => [
			name,
			`${[files].flat().join(" ")}${records ? ` at ${records}` : ""} by ${id}`,
		]),
	);
}
