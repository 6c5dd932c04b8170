import { expect, test } from "vitest";
import { describeValue, loadSchemas } from "../../../core/schema/index.ts";
import { extentOf } from "../../../renderer/editors/ranges/layout.ts";
import { ringsIn } from "../../../renderer/editors/ranges/rings.ts";

const range = (title: string, more = {}) => ({
	title,
	type: "number",
	"x-editor": "range",
	...more,
});
const GUARD = {
	type: "object",
	properties: {
		health: { type: "number" },
		senses: { type: "object", properties: { sight: range("Sight", { default: 12 }) } },
		shout: range("Shout"),
		weapons: { title: "Weapons", type: "array", items: { properties: { reach: range("Reach") } } },
	},
};

function rings(filled, saved = filled) {
	const schema = loadSchemas(new Map([["guard.json", GUARD]])).schema("guard.json");
	return ringsIn({ filled, saved, problems: [] }, describeValue(schema, filled));
}

test("the rings are the numbers marked as ranges, at any depth", () => {
	const found = rings({ health: 9, senses: { sight: 20 }, weapons: [{ reach: 2 }, { reach: 30 }] });
	expect(found.map(({ label, value }) => [label, value])).toEqual([
		["Sight", 20],
		["Weapons 1: Reach", 2],
		["Weapons 2: Reach", 30],
	]);
});

test("a range that holds no number has no ring", () => {
	expect(rings({ shout: "far", senses: { sight: Infinity } })).toEqual([]);
});

test("only a changed ring has a saved self, which may be the schema's default", () => {
	const found = rings({ senses: { sight: 20 }, shout: 5 }, { senses: {}, shout: 5 });
	expect(found.map(({ saved }) => saved)).toEqual([12, undefined]);
});

test("the scale stays as it is until a ring outgrows it, or shrinks to half", () => {
	const first = extentOf(rings({ shout: 100 }));
	expect(extentOf(rings({ shout: 105 }), first)).toBe(first);
	expect(extentOf(rings({ shout: 60 }), first)).toBe(first);
	expect(extentOf(rings({ shout: 200 }), first)).toBeGreaterThan(200);
	expect(extentOf(rings({ shout: 10 }), first)).toBeLessThan(20);
	expect(extentOf(rings({ shout: 0 }))).toBeGreaterThan(0);
});
