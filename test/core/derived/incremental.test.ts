import fc from "fast-check";
import { expect, it } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { sourcesOf } from "../projects.ts";
import { cells, FILES, gameSources } from "./game.ts";

const DERIVED = {
	enemies: {
		dps: "damage / seconds",
		armed: "dps + (weapon.share ?? 0)",
		liked: "favourite.damage",
		stronger: "count('enemies', dps > this.dps)",
		haul: "worth(loot, 'price', luck: level) ?? curve('xp', level)",
		fixed: "get('weapons/club#/damage')",
		shadowed: "sum('items', level)",
	},
	weapons: { share: "damage / sum('weapons', damage)" },
};

const small = fc.integer({ min: 0, max: 3 });
const edits = fc.oneof(
	fc
		.record({ damage: small, seconds: small, weapon: fc.constantFrom("fang", "club", "gone") })
		.map((ogre) => ({ "enemies/b.json": [{ id: "ogre", favourite: 2, ...ogre }] })),
	fc.tuple(small, small, fc.boolean()).map(([a, b, swap]) => ({
		"weapons.json": [
			{ id: "fang", code: swap ? 2 : 1, damage: a },
			{ id: "club", code: swap ? 1 : 2, damage: b },
		],
	})),
	fc
		.record({ price: small, level: small }, { requiredKeys: [] })
		.map((ruby) => ({ "items.json": [{ id: "copper" }, { id: "ruby", ...ruby }, { id: "dust" }] })),
	small.map((y) => ({ "curves.json": [{ id: "xp", points: [{ x: 0, y }] }] })),
	small.map((damage) => ({ "enemies/c.json": [{ id: "imp", damage, seconds: 1 }] })),
	fc
		.constantFrom("weapons.json", "loot.json", "enemies/a.json")
		.chain((file) => fc.constantFrom({ [file]: "[" }, { [file]: FILES[file] })),
);

function outcome(compilation) {
	const columns = [...compilation.derived.values()].flat();
	return [
		compilation.problems,
		columns.map(({ collection, name }) => cells(compilation, collection, name)),
	];
}

it("after any edits, derived columns are what a fresh compile makes them", () => {
	const first = compile(gameSources(DERIVED));
	const { validators } = first.memory;
	fc.assert(
		fc.property(fc.array(edits, { minLength: 4, maxLength: 8 }), (all) => {
			let previous = first;
			for (const edit of all) {
				const sources = new Map([...previous.sources, ...sourcesOf(edit)]);
				previous = compile(sources, { previous });
				expect(outcome(previous)).toEqual(outcome(compile(sources, { validators })));
			}
		}),
		{ numRuns: 8 },
	);
});

it("an edit works out again only the files whose cells read what it changed", () => {
	const before = compile(
		gameSources({ enemies: { dps: "damage / seconds", armed: "weapon.damage" } }),
	);
	const blockOf = ({ memory }, name, file) =>
		memory.stages.derived.get(
			JSON.stringify([name, `enemies/enemies/${file}.json`]),
			[],
			expect.unreachable,
		);
	const reworked = (edit) => {
		const after = compile(new Map([...before.sources, ...sourcesOf(edit)]), { previous: before });
		return ["dps a", "dps b", "armed a", "armed b"].filter(
			(key) => blockOf(before, ...key.split(" ")) !== blockOf(after, ...key.split(" ")),
		);
	};
	expect(reworked({ "enemies/b.json": [{ id: "ogre", damage: 1, seconds: 1 }] })).toEqual([
		"dps b",
		"armed b",
	]);
	expect(
		reworked({ "weapons.json": FILES["weapons.json"].map((each) => ({ ...each, damage: 1 })) }),
	).toEqual(["armed a"]);
});
