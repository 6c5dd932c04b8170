import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { derivedColumnsOf } from "../../../core/derived/columns.ts";
import { Ground } from "../../../core/measures/records/ground.ts";
import { leastXReaching } from "../../../core/measures/records/inverse.ts";
import { prepareContentMeasure } from "../../../core/measures/records/prepare.ts";
import { curveAt } from "../../../sim/curves/curve.ts";
import { compileProject } from "../projects.ts";
import { cells, game } from "./game.ts";

const blank = undefined;
const near = (number) => expect.closeTo(number, 12);

describe("a derived column", () => {
	const CASES = [
		["damage / seconds", [5, 10], "sure"],
		["level * 2", [4, 20], "sure"],
		["attack.range", [7, blank]],
		["armour + 1", [blank, 6]],
		["armour ?? 0", [0, 5], "sure"],
		["`max-hp` / 2", [15, blank]],
		["resist.fire + (resist.acid ?? 0)", [0.5, blank]],
		["costs.2", [6, blank]],
		["rank == 'boss' ? 'big' : name", ["Wolf", "big"]],
		["damage > 20", [false, true], "sure"],
		["weapon.damage", [4, blank]],
		["favourite.damage", [blank, 9]],
		["drops.1.item.price", [50, blank]],
		["weapon.twice + 1", [9, blank]],
		["curve(health.curve, level) ?? health", [40, 100]],
		["get('items/ruby#/price') + get('weapons/club#/twice')", [68, 68]],
		["get('enemies/wolf#/level')", [2, 2], "sure"],
		["curve('xp', level)", [20, 100], "sure"],
		["inverse('xp', damage * 6)", [6, blank]],
		["chance('lootTables/ore', 'copper')", [0.75, 0.75], "sure"],
		["chance('lootTables/gems', 'ruby', luck: level)", [near(1 / 21), near(1 / 101)], "sure"],
		["chance('rewardSets/chest', 'copper', bonus: level)", [0.5625, 0.75], "sure"],
		["mean(loot, 'copper')", [1.5, blank]],
		["worth(loot, 'price')", [near(3 + 12.5 / 11), blank]],
		["sum('weapons', damage)", [13, 13], "sure"],
		["avg('items', price)", [26, 26]],
		["count('items', rarity == 'epic') + count('weapons')", [3, 3], "sure"],
		["count('enemies', damage >= this.damage)", [2, 1], "sure"],
		["sum('weapons', damage * level)", [26, 130], "sure"],
		["sum(costs) + count(costs, value > 1)", [11, 0]],
		["avg(costs)", [3, blank]],
		["sum(resist)", [0.75, blank]],
		["sum(spares, damage)", [13, blank]],
		["sum(drops, count * item.price * level)", [112, blank]],
		["sum(costs, value / sum(costs))", [1, 0]],
		["sum(get('enemies/wolf#/costs'))", [9, 9]],
	];
	const enemies = Object.fromEntries(CASES.map(([measure], index) => [`c${index}`, measure]));
	const compilation = game({ enemies, weapons: { twice: "damage * 2" } });

	it("has no problem with any of these", () => expect(compilation.problems).toEqual([]));

	it.each(CASES)("works out %s", (measure, expected, sure) => {
		const column = derivedColumnsOf(compilation, "enemies").find((c) => c.measure === measure);
		expect(cells(compilation, "enemies", column.name)).toEqual(expected);
		expect(column.canBeBlank).toBe(!sure);
	});

	it("may use one that is declared after it, in a chain of any length", () => {
		const chain = Array.from({ length: 500 }, (_, i) => [`c${i}`, `c${i + 1} + 1`]);
		const long = game({ weapons: { ...Object.fromEntries(chain), c500: "damage" } });
		expect(cells(long, "weapons", "c0")).toEqual([504, 509, 600]);
	});

	it("takes a loot table's own id as the table", () => {
		const tables = game({ lootTables: { rubies: "mean(id, 'ruby')" } });
		expect(cells(tables, "lootTables", "rubies")).toEqual([near(1 / 44), near(1 / 11)]);
	});

	it("reads `constructor` and `__proto__` only as keys of the content", () => {
		const own = compileProject(
			JSON.parse(`{ "things": { "files": "t.json", "recordSchema": "s.json", "records": "/*",
				"derived": { "__proto__": "bag.__proto__", "toString": "bag.constructor ?? __proto__" } } }`),
			{
				"s.json": { properties: { bag: { additionalProperties: { type: "number" } } } },
				"t.json": `[{ "id": "a", "bag": { "__proto__": 3 } }, { "id": "b", "bag": {} }]`,
			},
		);
		expect(own.problems).toEqual([]);
		expect(cells(own, "things", "toString")).toEqual([3, blank]);
	});

	it("follows the reference of the branch that a record takes", () => {
		const branch = (kind, to) => ({
			required: ["kind"],
			properties: { kind: { const: kind }, target: { type: "string", ...(to && { "x-ref": to }) } },
		});
		const list = (name) => ({ files: `${name}.json`, recordSchema: "any.json", records: "/*" });
		const forked = compileProject(
			{
				a: list("a"),
				b: list("b"),
				uses: { ...list("uses"), recordSchema: "use.json", derived: { n: "target.n" } },
			},
			{
				"any.json": {},
				"use.json": { oneOf: [branch("a", "a"), branch("b", "b"), branch("text")] },
				"a.json": [{ id: "x", n: 1 }],
				"b.json": [{ id: "x", n: 2 }],
				"uses.json": ["a", "b", "text"].map((kind) => ({ id: kind, kind, target: "x" })),
			},
		);
		expect(forked.problems).toEqual([]);
		expect(cells(forked, "uses", "n")).toEqual([1, 2, blank]);
	});

	it("names the key and the whole of a record that is no object", () => {
		const rows = compileProject(
			{
				rows: {
					files: "r.json",
					recordSchema: "s.json",
					records: "/*",
					id: "$key",
					derived: { all: "id == 'a' ? sum(value) : 0" },
				},
			},
			{ "s.json": { type: "array", items: { type: "number" } }, "r.json": { a: [1, 2], b: [3] } },
		);
		expect(cells(rows, "rows", "all")).toEqual([3, 0]);
	});
});

it("a measure of no record has the same functions, and any that it is given", () => {
	const ground = new Ground(game({}), { namesIn: () => [], find: expect.unreachable });
	const sim = () => ({ type: { kinds: ["number"], canBeBlank: false }, read: () => 100 });
	const prepare = (text) =>
		prepareContentMeasure(text, ground, { functions: new Map([["sim", sim]]) }).prepared;
	expect(prepare("sum('weapons', damage) + sim()").value.read([])).toBe(113);
	expect(prepare("damage").message).toBe("Nothing is called 'damage'.");
});

describe("inverse", () => {
	const points = (...ys) => ys.map((y, index) => ({ x: index * 10, y }));

	it.each([
		[{ points: points(0, 30) }, 10, near(10 / 3)],
		[{ points: points(0, 30) }, -5, 0],
		[{ points: points(0, 30) }, 31, blank],
		[{ points: points(0, 30), after: "extend" }, 3000, 1000],
		[{ points: points(30, 30), after: "extend" }, 31, blank],
		[{ points: points(0, 5, 5, 9) }, 5, 10],
		[{ points: points(0, 5, 5, 9), interpolation: "smooth" }, 5, 10],
		[{ points: points(0, 5, 9), interpolation: "step" }, 6, 20],
		[{ points: points(0, 5), round: "floor" }, 2, 4],
		[{ points: points(0, 5), round: "nearest" }, 2, 3],
		[{ points: points(100, 0) }, 25, 7.5],
		[{ points: points(0, 10, 0, 20) }, 5, 5],
	])("of %j at %d", (curve, y, x) => expect(leastXReaching(curve, y)).toEqual(x));

	it("gives an x that reaches y, where one a little less does not", () => {
		const rises = fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 1, maxLength: 6 });
		const ways = fc.constantFrom("linear", "smooth", "step");
		fc.assert(
			fc.property(
				rises,
				ways,
				fc.integer({ min: 1, max: 100 }),
				(steps, interpolation, percent) => {
					const heights = steps.map((_, i) => steps.slice(0, i + 1).reduce((a, b) => a + b));
					const curve = { points: points(0, ...heights), interpolation };
					const y = (heights.at(-1) * percent) / 100;
					const x = leastXReaching(curve, y);
					expect(curveAt(curve, x)).toBeGreaterThanOrEqual(y);
					expect(curveAt(curve, x - 1e-5)).toBeLessThan(y);
				},
			),
		);
	});
});
