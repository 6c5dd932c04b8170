import { describe, expect, it } from "vitest";
import { layOut, nearestDot, nextDot, pixelOf } from "../../../renderer/column-chart/layout.ts";
import { ticksOf } from "../../../renderer/column-chart/ticks.ts";
import { ChartDesk } from "../../../renderer/compiler/derived/chart/desk.ts";
import { compileProject } from "../../core/projects.ts";

const SCHEMA = {
	type: "object",
	properties: {
		id: { type: "string" },
		rarity: { enum: ["common", "rare", "epic"] },
		price: { type: "integer", "x-unit": "coins" },
		damage: { type: "number", default: 1 },
		maker: { type: "integer", "x-ref": "makers" },
		tags: { type: "array" },
	},
};

/** Damage is about twice the price, but for w7's. */
const WEAPONS = Array.from({ length: 12 }, (_, i) => ({
	id: `w${i}`,
	rarity: i < 6 ? "rare" : "common",
	price: i * 10,
	damage: i === 7 ? 25 : i * 20 + (i % 3),
	maker: 1 + (i % 2),
}));

function chart(choice, weapons = WEAPONS, filters = []) {
	const list = (name) => ({ files: `${name}.json`, recordSchema: "schema.json", records: "/*" });
	const compilation = compileProject(
		{
			weapons: { ...list("weapons"), derived: { twice: "damage * 2" } },
			makers: { ...list("makers"), recordSchema: "any.json", label: "name" },
		},
		{
			"schema.json": SCHEMA,
			"any.json": {},
			"weapons.json": weapons,
			"makers.json": [
				{ id: 1, name: "Ash" },
				{ id: 2, name: "Birch" },
			],
		},
	);
	const desk = new ChartDesk({ now: () => compilation });
	return { desk, ...desk.draw({ collection: "weapons", search: "", filters }, choice) };
}

describe("a chart", () => {
	it("starts with a derived column against a field, and offers no lists", () => {
		const { columns, dots } = chart({});
		expect([dots.y.title, dots.x.title]).toEqual(["Twice", "Price (coins)"]);
		expect(columns.map(({ name }) => name)).toEqual([
			"twice",
			"price",
			"damage",
			"rarity",
			"maker",
			"id",
		]);
	});

	it("of two numbers marks what is far from the trend, though it is neither the least nor the most", () => {
		const { dots, desk } = chart({ x: "price", y: "damage", colour: "maker" });
		expect(dots.pattern.slope).toBeCloseTo(2, 1);
		expect(dots.outliers.map(({ id }) => id)).toEqual(["w7"]);
		expect(dots.legend.entries.map(({ name }) => name)).toEqual(["Ash", "Birch"]);
		expect(desk.factsOf(dots.serial, 7).values).toEqual([
			["Damage", "25"],
			["Price", "70 coins"],
			["Maker", "Birch"],
		]);
	});

	it("of a choice has its bands in the schema's order, and judges a dot by its own band", () => {
		const { dots } = chart({ x: "rarity", y: "damage" });
		expect(dots.x.categories).toEqual(["common", "rare"]);
		expect([...dots.xs].map((x) => Math.abs(Math.round(x)))).toEqual([
			1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0,
		]);
		expect(new Set(dots.xs).size).toBe(12);
		expect(dots.pattern.boxes.map(({ median }) => median)).toEqual([171, 51]);
		expect(dots.outliers.map(({ id }) => id)).toEqual(["w7"]);
	});

	it("follows the filter, fills in defaults, and counts what it can't place", () => {
		const weapons = [
			{ id: "base", $abstract: true, price: 5 },
			{ id: "plain", price: 100 },
			{ id: "priceless" },
			...WEAPONS,
		];
		const { dots } = chart({ x: "price", y: "damage", isXLog: true }, weapons);
		expect([dots.xs[0], dots.ys[0], dots.xs.length, dots.blanks, dots.notPositive]).toEqual([
			2, 1, 12, 1, 1,
		]);
		expect(chart({}, weapons, [["price", ">95"]]).dots.xs).toHaveLength(3);
	});

	it("puts rare values together, and colours a number by ranges", () => {
		const many = Array.from({ length: 50 }, (_, i) => ({ id: `w${i}`, price: i }));
		const { dots } = chart({ x: "id", y: "price", colour: "price" }, many);
		expect(dots.x.categories).toHaveLength(30);
		expect(dots.x.categories.at(-1)).toBe("21 others");
		expect(dots.legend.entries.map(({ name }) => name)).toEqual([
			"0 to 9",
			"10 to 19",
			"20 to 29",
			"30 to 39",
			"40 to 49",
		]);
		expect([dots.colours[9], dots.colours[10]]).toEqual([0, 1]);
	});

	it("lays out its dots to be found by pointer and by keys, under round ticks", () => {
		const { dots } = chart({ x: "price", y: "damage", isYLog: true });
		const layout = layOut(dots, { width: 600, height: 300 });
		const { x, y } = pixelOf(layout, 4);
		expect([
			nearestDot(layout, { x: x + 3, y }, 10),
			nearestDot(layout, { x, y: y + 40 }, 10),
		]).toEqual([4, undefined]);
		expect([
			nextDot(dots.ys, undefined, 1),
			nextDot(dots.ys, 0, 1),
			nextDot(dots.ys, 10, 1),
		]).toEqual([0, 6, 10]);
		expect(ticksOf(dots.y, layout.plot.y, 32).map(({ text }) => text)).toEqual([
			"20",
			"50",
			"100",
			"200",
		]);
	});
});
