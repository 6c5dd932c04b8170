import { isList, type Literal, NumberText, propertiesOf, toJson } from "../../core/json/literal.ts";
import { isEqual } from "../../core/json/value.ts";
import type { Field } from "../../core/schema/field.ts";
import { counted } from "../../core/schema/words.ts";

const PARTS_SHOWN = 4;
const INNER_PARTS_SHOWN = 2;

/** A value in a few words, for "was 700" and for a folded group. */
export function summarise(literal: Literal | undefined, field?: Field): string {
	if (literal === undefined) return "not set";
	const choices = field?.kind === "choice" ? field.choices : [];
	const choice = choices.find(({ value }) => isEqual(value, toJson(literal)));
	if (choice) return choice.label;
	const parts = partsOf(literal);
	if (!parts) return briefly(literal);
	if (parts.length === 0) return "empty";
	return [...parts.slice(0, PARTS_SHOWN), ...(parts.length > PARTS_SHOWN ? ["…"] : [])].join(", ");
}

/** An object's properties, or the items of a list of plain values. */
function partsOf(literal: Literal): string[] | undefined {
	if (isList(literal)) {
		const isPlain = literal.every((item) => !isList(item) && !propertiesOf(item));
		return isPlain ? literal.map(briefly) : undefined;
	}
	const properties = propertiesOf(literal);
	return properties && [...properties].map(([key, value]) => `${key} ${inBrackets(value)}`);
}

/** A small object within another is read out, as in "level (min 5)". */
function inBrackets(literal: Literal): string {
	const properties = [...(propertiesOf(literal) ?? [])];
	if (properties.length === 0 || properties.length > INNER_PARTS_SHOWN) return briefly(literal);
	return `(${properties.map(([key, value]) => `${key} ${briefly(value)}`).join(", ")})`;
}

function briefly(literal: Literal): string {
	if (literal instanceof NumberText) return literal.text;
	if (literal === null) return "none";
	if (literal === "") return "empty";
	if (typeof literal === "boolean") return literal ? "on" : "off";
	if (isList(literal)) return counted(literal.length, "item");
	return typeof literal === "object" ? "…" : String(literal);
}
