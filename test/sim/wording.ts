// What every system owes a designer who asks why: real words, and links that lead somewhere.
import { expect } from "vitest";
import { fromPointer, valueAt } from "../../core/json/pointer.ts";
import { partsOf, plainText } from "../../sim/shared/wording.ts";

const NONSENSE = /undefined|null|NaN|Infinity|\[object/;

export function wordingsIn({ name, summary, sections }) {
	const inRows = (rows) =>
		rows.flatMap(({ label, detail }) => (detail ? [label, detail] : [label]));
	return [name, summary, ...sections.flatMap(({ title, rows }) => [title, ...inRows(rows)])];
}

export function citationsIn(wording) {
	return partsOf(wording).filter((part) => typeof part !== "string");
}

/** What an address such as `units/melee#/attackRange` holds in game content. */
export function valueCited(content, address: string) {
	const [, collection, id, pointer = ""] = /^([^/]+)\/(.+?)(?:#(\/.*))?$/.exec(address) ?? [];
	const record = content[collection]?.find((each) => each.id === id);
	return record && valueAt(record, fromPointer(pointer));
}

/** Give it all the wordings of a run at once: they repeat a great deal, and each is checked once. */
export function expectSoundWordings(content, wordings) {
	const texts = new Set(wordings.map(plainText));
	expect(texts.size).toBeGreaterThan(0);
	expect([...texts].filter((text) => text === "" || NONSENSE.test(text))).toEqual([]);
	const addresses = new Set(wordings.flatMap(citationsIn).map(({ address }) => address));
	expect([...addresses].filter((each) => valueCited(content, each) === undefined)).toEqual([]);
}
