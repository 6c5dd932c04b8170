import { expect, test } from "vitest";
import { compileProject } from "../projects.ts";
import { exported, imported, rowsOf, shop } from "./tables.ts";

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const curves = (records) =>
	compileProject(
		{ curves: { files: "c.json", recordSchema: "muster:curve", records: "/*" } },
		{ "c.json": records },
	);
const HP = { id: "hp", name: "Health", interpolation: "step", points: points([1, 10], [5, 50]) };
const MP = { id: "mp", points: points([1, 2], [3, 0.5]) };
const project = curves([HP, MP]);
const into = (start, sheet, options) => imported(start, sheet, options, "curves");

test("points export in long and in wide form", () => {
	const csv = (form) => rowsOf(project, "curves", form).join("\n");
	expect(csv("long")).toBe("curve,x,y\nhp,1,10\nhp,5,50\nmp,1,2\nmp,3,0.5");
	expect(csv("wide")).toBe("x,hp,mp\n1,10,2\n3,,0.5\n5,50,");
});

test.each([undefined, "long", "wide"])(
	"the form %s comes back unchanged, with no option",
	async (form) => {
		const numbered = curves([1, 2].map((id) => ({ ...MP, id: `${id}` })));
		const named = curves(["id", "x", "name", "#1"].map((id) => ({ ...MP, id })));
		for (const start of [project, numbered, named, curves([HP])]) {
			expect(
				await into(start, exported(start, "csv", "curves", form), { prune: true }),
			).toMatchObject({ said: [], files: [] });
		}
	},
);

test.each([
	["long", "stat,level,amount\nhp,1,10\nmp,3,0.5\nhp,5,50\nmp,1,2"],
	["long, in another order", "Value;Curve;Level\n10;hp;1\n50;hp;5\n2;mp;1\n0,5;mp;3"],
	["long, with no telling names", "a,b,c\nhp,1,10\nhp,5,50\nmp,1,2\nmp,3,0.5"],
	["wide", "Growth\n\nlevel,hp,mp,# why\n5,50,,a\n1,10,2,b\n3,,0.5,c"],
	["a row for each curve", "Name,1,3,5\nhp,10,,50\nmp,2,0.5,"],
	["a row for each curve, by id", "id,1,3,5\nhp,10,,50\nmp,2,0.5,"],
])("a sheet that is %s gives its curves", async (_form, sheet) => {
	const { own, said } = await into(curves([]), sheet);
	expect({ own, said }).toEqual({ own: [{ id: "hp", points: HP.points }, MP], said: [] });
});

test("numbered curves in long form need no option, and make the collection", async () => {
	const { own, after } = await into(
		shop([]),
		"Details,Growth,\nrate_id,level,experience\n1,1,0\n1,2,10\n2,1,0\n2,2,8",
	);
	expect(own).toEqual([
		{ id: "1", points: points([1, 0], [2, 10]) },
		{ id: "2", points: points([1, 0], [2, 8]) },
	]);
	expect(after.collections.get("curves").settings.schema).toBe("muster:curve");
});

test("only the points change, and are listed one by one; a heading may be a curve's name", async () => {
	const { own, records } = await into(project, "level,HEALTH\n1,10\n4,45");
	expect(own).toEqual([{ ...HP, points: points([1, 10], [4, 45]) }, MP]);
	expect(records[0].fields).toEqual([
		{ column: "x = 4", before: "", after: "45" },
		{ column: "x = 5", before: "50", after: "" },
	]);
});

test("columns that can't be told apart are asked about", async () => {
	const sheet = "a,b,c,d\n1,1,5,6\n1,2,7,8\n2,1,9,9\n2,2,9,9";
	expect((await into(project, sheet)).problems).toMatchObject([{ remedy: "curves" }]);
	const { own, said } = await into(curves([]), sheet, { curves: { curve: "a", x: "b", y: "d" } });
	expect(own[0]).toEqual({ id: "1", points: points([1, 6], [2, 8]) });
	expect(said).toEqual([expect.stringContaining("C1 warning")]);
});

test("bad points are reported at their cells, once each", async () => {
	expect(
		(await into(project, "level,hp,mp\n1,ten,2\n,3,4\n2,5,\n2,6,\n3,1,1\n4,1,1")).said,
	).toEqual([
		"B2 error: Y must be a number, but is 'ten'.",
		"A3 error: This point has no x.",
		"B5 error: 'hp' has a point at x = 2 already, in row 4, column B.",
	]);
});

test("a name that is spelt in two ways does not split its curve", async () => {
	expect((await into(project, "curve,x,y\nhp,1,1\nHP,2,2\nhp,3,3")).said).toEqual([
		"A3 error: 'HP' is spelt 'hp' before. Spell it one way.",
	]);
	expect((await into(curves([]), "curve,x,y\n1-2,1,1\n12,1,2")).added).toBe(2);
});
