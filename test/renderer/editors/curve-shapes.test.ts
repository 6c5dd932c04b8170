import { expect, test } from "vitest";
import { applyOperation } from "../../../core/json/apply.ts";
import { valueAt } from "../../../core/json/pointer.ts";
import { describeValue, loadSchemas } from "../../../core/schema/index.ts";
import { adding, moving, replacing } from "../../../renderer/editors/curve/curve-operations.ts";
import { readCurve } from "../../../renderer/editors/curve/read-curve.ts";

const number = { type: "number" };
const list = (items, more = {}) => ({ type: "array", items, ...more });

/** The curve in a record's `growth`, and what each edit would leave there. */
function curveOf(shape, growth) {
	const schema = { properties: { growth: { ...shape, "x-editor": "curve" } } };
	const record = growth === undefined ? {} : { growth };
	const loaded = loadSchemas(new Map([["s.json", schema]])).schema("s.json");
	const [field] = describeValue(loaded, record).fields;
	const curve = readCurve(growth ?? field.default, field.curve);
	const held = { field, layout: field.curve, value: growth, curve };
	const after = (operations) =>
		valueAt(
			operations.reduce((value, operation) => applyOperation(value, operation).value, record),
			["growth"],
		);
	return {
		curve,
		move: (index, x, y) => after(moving(held, curve.points[index], { x, y })),
		add: (x, y) => after(adding(held, { x, y }).operations),
		replace: (...pairs) =>
			after(
				replacing(
					held,
					pairs.map(([x, y]) => ({ x, y })),
				),
			),
	};
}

test("points under a studio's own keys keep their other fields, and their limits", () => {
	const point = {
		required: ["level", "power", "note"],
		properties: {
			level: { type: "integer" },
			power: { ...number, maximum: 99 },
			note: { type: "string" },
		},
	};
	const first = { level: 1, power: 10, note: "start" };
	const { curve, move, add, replace } = curveOf(list(point), [first]);
	expect(curve).toMatchObject({ points: [{ x: 1, y: 10 }], xLabel: "Level", yLabel: "Power" });
	expect(move(0, 2.4, 500)).toEqual([{ level: 2, power: 99, note: "start" }]);
	expect(add(4.6, 20)).toEqual([first, { level: 5, power: 20, note: "" }]);
	expect(replace([1, 5], [2, 6], [2.2, 7])).toEqual([
		{ ...first, power: 5 },
		{ level: 2, power: 6, note: "" },
	]);
});

test("pairs are points", () => {
	const { move, add } = curveOf(list(list(number, { maxItems: 2 })), [
		[0, 1],
		[4, 9],
	]);
	expect(move(1, 5, 8)).toEqual([
		[0, 1],
		[5, 8],
	]);
	expect(add(2, 3)).toEqual([
		[0, 1],
		[2, 3],
		[4, 9],
	]);
});

test("a list of values has one for each x from 1", () => {
	const { move, add, replace } = curveOf(list(number), [10, 20]);
	expect(move(0, 1.7, 12)).toEqual([12, 20]);
	expect(add(9, 30)).toEqual([10, 20, 30]);
	expect(replace([1, 0], [4, 30])).toEqual([0, 10, 20, 30]);
});

test("a curve that is absent, or only a default, is written out by its first edit", () => {
	const keys = list({ properties: { value: number, time: number } });
	const shape = { required: ["wrap"], properties: { wrap: { const: "loop" }, keys } };
	expect(curveOf(shape).add(1, 2)).toEqual({ wrap: "loop", keys: [{ time: 1, value: 2 }] });
	expect(curveOf(list(number, { default: [1, 2] })).move(1, 2, 5)).toEqual([1, 5]);
});
