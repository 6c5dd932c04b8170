import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { musterJson } from "../cli/muster.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { contentOf, dnpk, minecraft } from "./projects.ts";

function declare(folder, name, refs) {
	const settings = JSON.parse(readFileSync(join(folder, "muster.json"), "utf8"));
	settings.collections[name].refs = refs;
	writeFileSync(join(folder, "muster.json"), JSON.stringify(settings));
	return folder;
}

/** Gives the uses, and the content in between. A rename refuses to leave a reference behind. */
async function thereAndBack(folder, collection, from, to) {
	const before = contentOf(folder);
	const { uses } = (await musterJson(folder, "uses", `${collection}/${from}`)).json;
	expect(await musterJson(folder, "rename", `${collection}/${from}`, to)).toMatchObject({
		status: 0,
	});
	const between = contentOf(folder);
	expect(await musterJson(folder, "rename", `${collection}/${to}`, from)).toMatchObject({
		status: 0,
	});
	expect(contentOf(folder)).toEqual(before);
	return { uses, before, between };
}

const count = (text, pattern) => text.match(pattern)?.length ?? 0;

test("minecraft-data: an item is renamed by number in recipes, and by name in loot", async () => {
	const byNumber = (by) =>
		Object.fromEntries(
			["/*/inShape/*/*", "/*/ingredients/*", "/*/result/id"].map((place) => [
				place,
				{ to: "items", by },
			]),
		);
	const folder = declare(minecraft(scratchFolder()), "recipes", byNumber());
	const { id } = JSON.parse(contentOf(folder)["data/items.json"]).find(
		({ name }) => name === "stick",
	);
	const numbered = await thereAndBack(folder, "items", String(id), "99999");
	const inRecipes = numbered.uses.filter(({ file }) => file === "data/recipes.json");
	expect(inRecipes.length).toBeGreaterThan(50);
	expect(count(numbered.between["data/recipes.json"], /[^"]99999\b/g)).toBe(inRecipes.length);
	expect(numbered.between["data/blockLoot.json"]).toBe(numbered.before["data/blockLoot.json"]);

	const settings = JSON.parse(readFileSync(join(folder, "muster.json"), "utf8"));
	settings.collections.items.id = "name";
	settings.collections.recipes.refs = byNumber("id");
	writeFileSync(join(folder, "muster.json"), JSON.stringify(settings));
	const named = await thereAndBack(folder, "items", "stick", "twig");
	for (const file of ["data/blockLoot.json", "data/entityLoot.json"]) {
		expect(named.between[file]).toContain('"twig"');
		expect(named.between[file]).toBe(named.before[file].replaceAll('"stick"', '"twig"'));
	}
	expect(named.between["data/recipes.json"]).toBe(named.before["data/recipes.json"]);
});

test("dnpk: an effect is renamed with its file, in every collection that has it", async () => {
	const folder = dnpk(scratchFolder(), { "/effects/*/name": "effect" });
	const [from, to] = ["brawn-aura", "might-aura"];
	const { uses, before, between } = await thereAndBack(folder, "effect", from, to);
	const swap = (text) =>
		text.replaceAll(`"${from}"`, `"${to}"`).replace(`/${from}.json`, `/${to}.json`);
	expect(between).toEqual(
		Object.fromEntries(Object.entries(before).map((entry) => entry.map(swap))),
	);
	expect(uses).toHaveLength(count(Object.values(between).join(), /"might-aura"/g) - 1);
});
