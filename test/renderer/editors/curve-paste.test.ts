import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { asColumns } from "../../../renderer/editors/curve/paste/as-columns.ts";
import { doubtAmong } from "../../../renderer/editors/curve/paste/doubt.ts";
import { pastedPoints } from "../../../renderer/editors/curve/paste/pasted-points.ts";
import { readingsOf } from "../../../renderer/editors/curve/paste/readings.ts";
import { readCurve } from "../../../renderer/editors/curve/read-curve.ts";

const CURRENT = { xLabel: "Level", points: [5, 10, 20, 40].map((x) => ({ x, y: 0 })) };

function paste(text: string) {
	const readings = readingsOf(text);
	if (!readings.ok) return { fault: readings.message };
	const doubt = doubtAmong(readings.value);
	if (doubt) return doubt;
	const pasted = pastedPoints(readings.value[0], CURRENT);
	if (!pasted.ok) return { fault: pasted.message };
	const { points, notes } = pasted.value;
	return { points: points.map(({ x, y }) => `${x}:${y}`).join(" "), notes: notes.join(" ") };
}

describe("pasting from a spreadsheet", () => {
	it.each([
		["tabs and CRLF", "1\t10\r\n2\t1250.5\r\n3\t-7\r\n"],
		["a heading, a mark and CR", "\uFEFFLevel\tXP\r1\t10\r2\t1250.5\r3\t-7"],
		["commas", "level,xp\n1,10\n2,1250.5\n3,-7"],
		["commas and spaces", "1, 10\n2, 1250.5\n3, -7"],
		["quoted thousands", '"Level","XP, total"\n"1","10"\n"2","1,250.50"\n"3","(7)"'],
		["quoted decimal commas", '1,10\n2,"1250,5"\n3,-7'],
		["semicolons", "sep=;\nStufe;Wert\n1;10,00\n2;1.250,5\n3;−7"],
		["spaces in thousands", "1;10 €\n2;1\u202f250,5 €\n3;-7 €"],
		["apostrophes and money", "1\t$10\n2\t$1'250.5\n3\t-$7"],
		["exponents", "1\t1.0E+01\n2\t1.2505E+03\n3\t-7E+00"],
		[
			"a title, blank lines and columns",
			"XP; draft\n\n\tLevel\t\tXP\t\n\t1\t\t10\n\t\t\n\t2\t\t1250.5\n\t3\t\t-7\t\t",
		],
		["a heading of two lines", 'Level\t"XP\nneeded"\n1\t10\n2\t1250.5\n3\t-7'],
		["rows", "1\t2\t3\n10\t1250.5\t-7"],
		["rows with a title and labels", "Growth\nName,1,2,3\nhp,10,1250.5,-7"],
		["x second, by its heading", "XP\tlevel\n10\t1\n1250.5\t2\n-7\t3"],
		["wide digits", "１\t１０\n２\t１２５０．５\n３\t－７"],
		["any order", "3\t-7\n1\t10\n2\t1250.5"],
	])("reads x and values with %s", (_, text) => {
		expect(paste(text).points).toBe("1:10 2:1250.5 3:-7");
	});

	it.each([
		["1\n2\n3\n4", "5:1 10:2 20:3 40:4", "Read as one column. Each point keeps its x."],
		["HP\t7\t8\t9", "5:7 6:8 7:9", "Read as one row, headed 'HP'. They go at steps of 1."],
		["7,8,9", "5:7 6:8 7:9", "one row"],
		["Lv1\tLv2\tLv3\n7\t8\t9", "5:7 6:8 7:9", "one row"],
		["7%\n\n12,5 %", "5:0.07 6:0.125", "Closed up 1 blank line. 100% is 1."],
		["0,05\n1,5\n2", "5:0.05 6:1.5 7:2", "one column"],
		["950\n1,200\n12,34,567", "5:950 6:1200 7:1234567", "one column"],
		["0.125\n1.125", "5:0.125 6:1.125", "one column"],
		["x,y\n2,100\n1,200", "1:200 2:100", "headed 'x' and 'y'. Sorted by x."],
		["1,1.125\n2,1.25\n3,2", "1:1.125 2:1.25 3:2", "two columns"],
	])("reads %j as %s, and says how", (text, points, notes) => {
		expect(paste(text)).toEqual({ points, notes: expect.stringContaining(notes) });
	});

	it.each([
		["1\t950\n2\t1,200\n3\t2,500", "Line 2, column 2: is '1,200'", ["1200", "1.2"]],
		["Gold\n1.000\n2.500", "Line 2: is '1.000'", ["1", "1000"]],
		["1,10\n2,25\n3,70", "Line 1", ["Two columns: 10 at 1, …", "One column: 1.1, …"]],
		["1\t2\n10\t20", "Line 1", ["Two columns: 2 at 1, …", "Two rows: 10 at 1, …"]],
	])("asks what %j means", (text, place, answers) => {
		expect(paste(text)).toEqual({ question: expect.stringContaining(place), answers });
	});

	it.each([
		["1\t10\n\n2\t2O\n3\t30", "Line 3, column 2: '2O' is not a number"],
		["1O\n20\n30", "Line 1: '1O' is not a number"],
		["#REF!\n20\n30", "Line 1: '#REF!' is not a number"],
		["1,10\n2,20\n3,n/a", "Line 3, column 2: 'n/a' is not a number"],
		["1\t2\t3\t4\n10\t20\tx\t40", "Line 2, column 3: 'x' is not a number"],
		["1\t10\n2\t20\nTotal\t30", "Line 3: 'Total' is not a number"],
		["Level\tXP\n1\t\n2\t", "Line 2, column 2: this cell is empty"],
		["Goblin\t10\nOrc\t20", "Line 1: 'Goblin' is not a number"],
		["x\ty\n1\t10\n2\n3\t30", "Line 3, column 2: this cell is empty"],
		["1;1.5\n2;2,5\n3;4", "Line 2, column 2: '2,5' marks its decimals"],
		["1\t1.2.3\n2\t4\n3\t5", "Line 1, column 2: '1.2.3' is not a number"],
		["1\t2\t3\n4\t5\t6\n7\t8\t9", "Line 1, column 3: this is a third column"],
		["1\t10\n2\t20\n1\t30", "Line 3: x is 1 at line 1 too"],
		["1\n1e200", "Line 2: '1e200' is too large"],
		["Level\tXP", "no numbers here"],
		["1\n".repeat(1001), "at most 1,000 points"],
		["1\t".repeat(60_000), "at most 1,000 points"],
	])("refuses bad cells, saying where (%#)", (text, fault) => {
		expect(paste(text)).toEqual({ fault: expect.stringContaining(fault) });
	});

	it("gives rising points, a question with distinct answers or a message, whatever is pasted", () => {
		const pieces = [...'0123,.;\t\n\n" %-x', "000", "500"];
		const texts = fc
			.array(fc.constantFrom(...pieces), { maxLength: 12 })
			.map((all) => all.join(""));
		const check = (text: string) => {
			const result = paste(text);
			expect(JSON.stringify(result)).not.toMatch(/undefined|NaN|Infinity|null/);
			if (result.answers) expect(new Set(result.answers).size).toBe(result.answers.length);
		};
		fc.assert(fc.property(texts, check), { numRuns: 1000 });
	});
});

describe("copying points", () => {
	it("gives columns that read back exactly, under either decimal mark", () => {
		const ys = fc.array(fc.double({ min: -1e99, max: 1e99, noNaN: true }), { minLength: 1 });
		const check = (values: number[], mark: string) => {
			const points = values.map((y, i) => ({ x: i / 2, y: y + 0 }));
			const readings = readingsOf(asColumns(readCurve({ points }), mark)).value;
			expect(readings.map((each) => pastedPoints(each, CURRENT).value?.points)).toContainEqual(
				points,
			);
		};
		fc.assert(fc.property(ys, fc.constantFrom(".", ","), check));
	});

	it("keeps an axis's name as text, in one cell", () => {
		const curve = readCurve({ xLabel: "=1+1", yLabel: '"A\tB\nC', points: [{ x: 1, y: 2.5 }] });
		expect(asColumns(curve, ",")).toBe("'=1+1\tA B C\n1\t2,5\n");
	});
});
