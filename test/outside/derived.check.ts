import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "../scratch-folder.ts";
import { builtMuster, minecraft } from "./projects.ts";

it("minecraft-data's derived columns export what plain JavaScript makes of its files", () => {
	const folder = minecraft(scratchFolder());
	const read = (path) => JSON.parse(readFileSync(join(folder, path), "utf8"));
	const settings = read("muster.json");
	const shipped = (measure) => ({ measure, export: true });
	settings.collections.foods.derived = { share: shipped("foodPoints / avg('foods', foodPoints)") };
	settings.collections.blocks.derived = { toughness: shipped("hardness * 2") };
	settings.collections.entityLoot.derived = {
		stacks: shipped("sum(drops, dropChance * stackSizeRange.0 / item.stackSize)"),
	};
	settings.collections.recipes.derived = { made: shipped("sum(value, result.count)") };
	writeFileSync(join(folder, "muster.json"), JSON.stringify(settings));

	expect(builtMuster(folder, "export", "--target", "json", "--out", "out")).toMatchObject({
		status: 0,
	});
	const column = (collection, name) =>
		read(`out/${collection}.json`).records.map((record) => record[name]);
	const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
	const points = read("data/foods.json").map(({ foodPoints }) => foodPoints);
	expect(column("foods", "share")).toEqual(
		points.map((each) => each / (total(points) / points.length)),
	);
	expect(column("blocks", "toughness")).toEqual(
		read("data/blocks.json").map(({ hardness }) => (hardness === null ? undefined : hardness * 2)),
	);
	const stackSizes = new Map(
		read("data/items.json").map(({ name, stackSize }) => [name, stackSize]),
	);
	expect(column("entityLoot", "stacks")).toEqual(
		read("data/entityLoot.json").map(({ drops }) =>
			total(
				drops.map((drop) => (drop.dropChance * drop.stackSizeRange[0]) / stackSizes.get(drop.item)),
			),
		),
	);
	expect(total(column("recipes", "made"))).toBe(
		total(
			Object.values(read("data/recipes.json"))
				.flat()
				.map(({ result }) => result.count),
		),
	);
});
