// Arbitrary JSON as people write it: odd spacing, comments, trailing commas and unusual spellings.
import fc from "fast-check";

const keys = fc.constantFrom(
	"a",
	"b",
	"c",
	"10",
	"2",
	"",
	"__proto__",
	"constructor",
	"a/b",
	"é\n",
);
const scalars = fc.constantFrom(
	...["0", "1.0", "-2.50", "1e3", "9007199254740993", "true", "null"],
	...['""', '"a, b"', '"// no comment"', '"\\u00e9]"', '"\\\\"'],
);

const gaps = fc
	.array(
		fc.constantFrom(
			" ",
			" ",
			"\n  ",
			"\r\n\t",
			"\n\n",
			"/* §, */",
			"// §: [\n",
			'/* §\n " */',
			" // §\r\n",
		),
		{ maxLength: 2 },
	)
	.map((pieces) => pieces.join(""));

const spaced = (text) => fc.tuple(gaps, text, gaps).map((pieces) => pieces.join(""));

const container = (open, members, close) =>
	fc.tuple(members, fc.boolean(), gaps).map(([all, trailing, end]) => {
		return open + all.join(",") + (trailing && all.length > 0 ? "," : "") + end + close;
	});

const { array, object } = fc.letrec((tie) => ({
	value: fc.oneof({ maxDepth: 3 }, scalars, tie("array"), tie("object")),
	array: container("[", fc.array(spaced(tie("value")), { maxLength: 4 }), "]"),
	object: container(
		"{",
		fc
			.uniqueArray(fc.tuple(keys, gaps, spaced(tie("value"))), {
				selector: ([key]) => key,
				maxLength: 4,
			})
			.map((all) => all.map(([key, gap, value]) => `${gap}${JSON.stringify(key)}:${value}`)),
		"}",
	),
}));

/** Each comment holds a mark of its own, such as `§3`. */
export const documents = spaced(fc.oneof(array, object)).map((text) => {
	let count = 0;
	return text.replaceAll("§", () => `§${count++}`);
});

export const newKeys = keys;
