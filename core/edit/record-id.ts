import type { Collection } from "../compile/compilation.ts";
import { type Literal, NumberText, propertiesOf, toJson } from "../json/literal.ts";
import { child } from "../json/value.ts";
import { type Result, refuse, succeed } from "../result.ts";

/** Gives a record the id that its address names, and refuses one that says otherwise. */
export function withId(
	{ settings, records }: Collection,
	id: string,
	value: Literal,
): Result<Literal> {
	if (typeof settings.id === "string") return succeed(value);
	const given = propertiesOf(value);
	if (!given) return refuse(`A record of ${settings.name} must be an object.`);
	const [example] = records.values();
	const pieces = settings.id.length > 1 ? id.split(":") : [id];
	const added = settings.id.flatMap((key, i): [string, Literal][] => {
		const piece = pieces[i] ?? "";
		const isNumber = typeof child(example?.own, key) === "number" && isIntegerText(piece);
		return given.has(key) ? [] : [[key, isNumber ? new NumberText(piece) : piece]];
	});
	const record = new Map([...added, ...given]);
	const actual = settings.id.map((key) => spell(record.get(key) ?? null)).join(":");
	return actual === id
		? succeed(record)
		: refuse(`The address says the id is '${id}', but the record says '${actual}'.`);
}

/** Whether a number would be spelt just so, as `7` is and `007` is not. */
export function isIntegerText(text: string): boolean {
	return /^(0|-?[1-9]\d*)$/.test(text);
}

function spell(part: Literal): string {
	const value = toJson(part);
	if (part instanceof NumberText && !Number.isSafeInteger(value)) return part.text;
	return typeof value === "string" ? value : JSON.stringify(value);
}
