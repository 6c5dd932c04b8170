import { expect, test } from "vitest";
import { sheetOf } from "./sheet.ts";

const listOf = (items) => ({ type: "array", items });
const SCHEMA = {
	type: "object",
	properties: {
		id: { type: "string" },
		name: { type: "string" },
		tags: listOf({ type: "string" }),
		costs: listOf({ type: "integer" }),
		odds: listOf({ type: "number" }),
		sizes: listOf({ enum: ["very-small", "large"] }),
		hunts: { type: "object", properties: { prey: listOf({ type: "string", "x-ref": "units" }) } },
		drops: listOf({ type: "object" }),
	},
};
const sheet = () => sheetOf([{ id: "hare", name: "Brown hare" }], {}, SCHEMA);

test.each([
	["tags", "shy, 007,", '["shy","007"]'],
	["tags", "Yes, sir; No", '["Yes, sir","No"]'],
	["tags", '["a, b"]', '["a, b"]'],
	["costs", "1,2,3", "[1,2,3]"],
	["odds", "0.50, 2", "[0.50,2]"],
	["sizes", "Very small, LARGE", '["very-small","large"]'],
	["hunts.prey", "brown hare, hare", '["hare","hare"]'],
])("%s takes %j, typed or pasted", (column, text, held) => {
	const [typing, pasting] = [sheet(), sheet()];
	expect(typing.edit(0, column, { kind: "type", text })).toBeUndefined();
	expect(typing.cell("hare", column).text).toBe(held);
	pasting.paste(0, column, text);
	expect(pasting.text()).toBe(typing.text());
});

test.each([
	["costs", "1, few", /An entry of Costs must be a whole number/],
	["odds", "1,5", /as JSON/],
	["costs", "1,000, 2,000", /as JSON/],
	["drops", "a, b", /as JSON/],
])("%s refuses %j", (column, text, refusal) => {
	expect(sheet().edit(0, column, { kind: "type", text })).toMatch(refusal);
});
