// What to say of habits brought from spreadsheets, from code and from maths on paper.
import { closestName, didYouMean } from "../suggest.ts";

const FOR_SIGNS = adviceTable([
	["** ² ³", "For a power, write ^, as in x^2."],
	["=", "To compare, write ==. Nothing goes before the formula itself."],
	["===", "To compare, write ==."],
	["<> !== ≠", "For 'is not', write !=."],
	["=< ≤", "For 'at most', write <=."],
	["=> ≥", "For 'at least', write >=."],
	["& and", "For 'and', write &&."],
	["| or", "For 'or', write ||."],
	["× · ∗", "To multiply, write *."],
	["÷", "To divide, write /."],
	["− – —", "For minus, write -."],
	['" “ ” ‘ ’ `', "Put text in straight single quotes, as in 'epic'."],
	["[ ] { }", "Use round brackets."],
	[";", "Put commas between a function's values."],
	[",", "Write numbers with a point and no commas, as in 1500.5."],
]);

const FOR_FUNCTIONS = adviceTable([
	["pow power", "For a power, write ^, as in x^2."],
	["exp", "Write a power instead, as in 2.718282^x."],
	["if", "To choose, write x < 10 ? 1 : 2."],
	["mod", "For a remainder, write %, as in x % 5."],
	["clamp", "Write min(max(x, 0), 100)."],
	["not", "For 'not', write !."],
	["int trunc rounddown", "To round down, write floor."],
	["ceiling roundup", "To round up, write ceil."],
]);

export function isKnownSlip(word: string): boolean {
	return FOR_SIGNS.has(word.toLowerCase());
}

export function adviceOnSign(sign: string): string {
	return `Can't read ${sign} here. ${FOR_SIGNS.get(sign.toLowerCase()) ?? "Take it out."}`;
}

export function adviceOnFunction(name: string, known: readonly string[]): string {
	const bare = name.replace(/^Mathf?\./i, "");
	const advice =
		FOR_FUNCTIONS.get(bare.toLowerCase()) ??
		(didYouMean(closestName(bare, known)).trim() || `The functions are ${known.join(", ")}.`);
	return `No function called '${name}'. ${advice}`;
}

function adviceTable(rows: readonly (readonly [slips: string, advice: string])[]) {
	return new Map(rows.flatMap(([slips, advice]) => slips.split(" ").map((slip) => [slip, advice])));
}
