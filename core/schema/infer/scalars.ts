import { groupBy } from "../../groups.ts";
import { NumberText } from "../../json/literal.ts";
import type { JsonObject } from "../../json/value.ts";

/** Whoever typed `1.0` meant a number that may have a fraction. */
export function numberSchema(numbers: readonly (number | NumberText)[]): JsonObject {
	const isWhole = (number: number | NumberText) =>
		number instanceof NumberText ? /^-?\d+$/.test(number.text) : Number.isInteger(number);
	return { type: numbers.every(isWhole) ? "integer" : "number" };
}

const LONG_COLOUR = /^#([\da-f]{6}|[\da-f]{8})$/i;
/** `#123` may as well be a rank or a ticket, so the key has to vouch for it. */
const SHORT_COLOUR = /^#[\da-f]{3,4}$/i;

export function textSchema(texts: readonly string[], key: string, mayList: boolean): JsonObject {
	const isColour = (text: string) =>
		LONG_COLOUR.test(text) || (/colou?r|tint/i.test(key) && SHORT_COLOUR.test(text));
	if (texts.every(isColour)) return { type: "string", "x-editor": "color" };
	const choices = mayList ? choicesAmong(texts, key) : undefined;
	return choices ? { type: "string", enum: choices } : { type: "string" };
}

const MOST_CHOICES = 12;
const FEWEST_USES = { ofEach: 2, onAverage: 5, inAll: 20 };
const CHOICE = /^\p{L}[\p{L}\p{N}_ -]{0,31}$/u;
/** However few of these there are today, the next record will bring a new one. */
const OPEN_ENDED =
	/(^|[^a-z])(id|name|title|label|text|description|comment|note|tag|author|icon|sprite|sound|path|file)s?$/;

/** A wrong `enum` refuses a designer's next record, so it takes a few words, each used again and again. */
function choicesAmong(texts: readonly string[], key: string): string[] | undefined {
	if (texts.length < FEWEST_USES.inAll) return undefined;
	if (OPEN_ENDED.test(key.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase())) return undefined;
	const uses = groupBy(texts, (text) => text);
	const isClosed =
		uses.size >= 2 &&
		uses.size <= Math.min(MOST_CHOICES, texts.length / FEWEST_USES.onAverage) &&
		[...uses].every(([text, { length }]) => length >= FEWEST_USES.ofEach && CHOICE.test(text));
	return isClosed ? [...uses.keys()] : undefined;
}
