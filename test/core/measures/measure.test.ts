import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { prepareMeasure } from "../../../core/measures/measure.ts";
import { NUMBER_FUNCTIONS } from "../../../core/measures/number-functions.ts";
import { DEEPEST_NESTING, MOST_CHARACTERS, parseMeasure } from "../../../core/measures/parse.ts";
import { readerOf } from "../../../core/measures/reader.ts";
import { scopeOf } from "../../../core/measures/scope.ts";

const NAMES = { x: () => 4, level: () => 10, rarity: () => "epic", absent: () => undefined };

function measured(text: string, scope = scopeOf(NAMES, NUMBER_FUNCTIONS)) {
	const measure = prepareMeasure(text, scope);
	return measure.ok ? measure.value(undefined) : measure;
}

describe("a measure", () => {
	it.each([
		["1 + 2 * 3 - 4 / 8", 6.5],
		["10 - 3 - 2", 5],
		["24 / 4 / 2 % 2", 1],
		["(1 + 2) * +3", 9],
		[".5 + 1. + 1e3 + 25E-2", 1001.75],
		["2^3^2", 512],
		["-2^2", -4],
		["(-2)^2", 4],
		["2^-2 * 3", 0.75],
		["100 * x^1.5", 800],
		["-7 % 3", -1],
		["0 * -1", 0],
		["1 + 1 < 3 == true", true],
		["x >= 4 && x <= 4 && !(x > 4) && x != 5", true],
		["true || false && false", true],
		["rarity == 'epic' ? 'it''s' : ''", "it's"],
		["rarity == 3", false],
		["x < 2 ? 1 : x < 5 ? 2 : 3", 2],
		["x > 2 ? x > 9 ? 1 : 2 : 3", 2],
		["min(level, x, 7) + max(-1, -2) + abs(-3)", 6],
		["floor(-1.5) * 100 + ceil(1.2) * 10 + ceil(-0.5) + sqrt(x)", -178],
		["round(2.5) * 10 + round(-2.5)", 28],
		["round(2^52 + 1) - 2^52", 1],
		["x == 4 ? 1 : 1 / 0", 1],
		["x == 4 || 1 / 0 > 1", true],
		["x ?? 1 / 0", 4],
		["0 ?? 1", 0],
		["absent * 2 ?? absent ?? 1 + 2", 3],
		["absent ?? true ? 1 : 2", 1],
		["false && absent", false],
	])("%s is %j", (text, value) => {
		expect(measured(text)).toEqual({ ok: true, value });
	});

	it.each([
		...["absent + 1", "-absent", "!absent", "1 < absent", "absent == absent", "absent || true"],
		...["true && absent", "absent ? 1 : 2", "max(1, absent)", "floor(absent)"],
	])("%s is blank", (text) => {
		expect(measured(text)).toEqual({ ok: true, value: undefined });
	});

	it("is parsed with its dotted names and named arguments in their places", () => {
		expect(
			parseMeasure("mean('a/b', weapon.damage, bonus: x ? 1 : 2, 'my luck': 3)"),
		).toMatchObject({
			value: {
				name: { text: "mean" },
				given: [{ value: "a/b" }, { steps: [{ text: "weapon" }, { start: 19, end: 25 }] }],
				named: [
					{ name: { text: "bonus" }, value: { kind: "choice", start: 34, end: 43 } },
					{ name: { text: "my luck" }, value: { value: 3 } },
				],
			},
		});
	});

	it("lets a function read an argument for each of many subjects, looking its names up once", () => {
		const items = Array.from({ length: 100_000 }, (_, price) => ({ price }));
		const fields = scopeOf({ price: (item) => item.price }, NUMBER_FUNCTIONS);
		let lookUps = 0;
		const counting = { ...fields, readerOf: (name) => ++lookUps && fields.readerOf(name) };
		const sum = (call) => {
			const read = readerOf(call.given[1], counting);
			return () => items.reduce((total, item) => total + read(item), 0);
		};
		const scope = scopeOf(NAMES, new Map([["sum", sum]]));
		expect(measured("sum('items', price * 2) + x", scope).value).toBe(99_999 * 100_000 + 4);
		expect(lookUps).toBe(1);
	});
});

describe("a mistake in a measure", () => {
	// «» mark the part that the fault must point at.
	it.each([
		["«»", "nothing to work out"],
		["2«x»", "such as *, between 2 and x"],
		["2«(»x + 1)", "such as *"],
		["x «+»", "after +"],
		["«*» x", "before *"],
		["x * 50«%» * 2", "For 50%, write 0.5"],
		["2 * «(»x + 1", "never closed"],
		["x + 1«)»", "closes nothing"],
		["x > 1 «?» 2", "has no :"],
		["x «:» 2", "has no ?"],
		["x «**» 2", "write ^"],
		["x«²»", "write ^"],
		["«=»x", "Nothing goes before"],
		["x «<>» 2", "write !="],
		["x > 1 «AND» x < 5", "write &&"],
		["1«,»5 * x", "a point and no commas"],
		['rarity == «"»epic"', "single quotes"],
		["rarity == «'epic»", "Close it"],
		["«1 < x < 5»", "two things at a time"],
		["«1e999»", "too large"],
		["true ? 1 : «levle»", "Did you mean 'level'?"],
		["«constructor»", "Nothing is called"],
		["x.«length»", "no part called"],
		["«sqrt»", "needs brackets"],
		["«flor»(x)", "Did you mean 'floor'?"],
		["«Math.floor»(x)", "Did you mean 'floor'?"],
		["«POWER»(x, 2)", "write ^"],
		["«toString»(x)", "The functions are min, max"],
		["round(x, «2»)", "takes one number"],
		["«min()»", "needs some numbers"],
		["min(x, «cap»: 2)", "takes no names"],
		["min(a: 1, «a»: 2)", "given twice"],
		["min(a: 1, «2»)", "before the values that have names"],
		["1 + «rarity»", "must be a number, but is the text 'epic'"],
		["«x» ? 1 : 2", "must be true or false, but is 4"],
		["1 / «(x - 4)»", "divided by 0"],
		["sqrt(«1 - x»)", "This is -3"],
		["«(1 - x)»^0.5", "no fractional power"],
		["«0^-1»", "negative power"],
		["1 + «level^400»", "too large"],
	])("%s: %s", (marked, words) => {
		expect(measured(marked.replace(/[«»]/g, ""))).toEqual({
			ok: false,
			start: marked.indexOf("«"),
			end: marked.indexOf("»") - 1,
			message: expect.stringContaining(words),
		});
	});

	it.each([
		["(", ")"],
		["abs(", ")"],
		["-", ""],
		["1^", ""],
		["true?1:", ""],
	])("is to nest %s past the limit", (open, close) => {
		const nested = (depth) => measured(`${open.repeat(depth)}1${close.repeat(depth)}`);
		expect(nested(DEEPEST_NESTING).value).toBe(1);
		expect(nested(DEEPEST_NESTING + 1).message).toContain("limit of 64");
	});

	it("is to go past the limit of length", () => {
		const longest = "+1".repeat(MOST_CHARACTERS / 2);
		expect(measured(longest).value).toBe(MOST_CHARACTERS / 2);
		expect(measured(`${longest}1`).message).toContain("limit of 2000");
	});

	it("is always a located message, whatever is typed", () => {
		const pieces = [..."x01.e'()+-*/%^!<>=?:,&| 😀", "min(", "absent", "??", "&&", "true"];
		const typed = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((all) => all.join(""));
		const isSound = (text: string) => {
			const { ok, value, start, end, message } = measured(text);
			if (ok) return typeof value !== "number" || Number.isFinite(value);
			return start >= 0 && start <= end && end <= text.length && !/undefined|NaN/.test(message);
		};
		fc.assert(fc.property(typed, isSound), { numRuns: 5000 });
	});
});
