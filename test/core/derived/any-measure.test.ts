import fc from "fast-check";
import { expect, it } from "vitest";
import { declaredIn } from "../../../core/derived/check-derived.ts";
import { Derivation } from "../../../core/derived/derivation.ts";
import { onTrial } from "../../../core/derived/draft.ts";
import { caretAt } from "../../../core/measures/typing/caret.ts";
import { suggestionsAt } from "../../../core/measures/typing/suggestions.ts";
import { game } from "./game.ts";

const compilation = game({ enemies: { dps: "damage / seconds" } });
const enemies = compilation.collections.get("enemies");
const { ground } = new Derivation(compilation, declaredIn(compilation));

const words = (text) => fc.constantFrom(...text.split(" "));
const NUMBERS =
	"0 2 damage level armour dps health attack.range resist.fire costs.0 weapon.damage favourite.damage this.damage value price count";
const OTHERS =
	"true name rank id this costs attack weapon loot health.curve 'xp' 'ruby' 'price' 'items' 'lootTables/ore' 'enemies/wolf#/costs' 'enemies/ogre'";
const { measure } = fc.letrec((tie) => ({
	measure: fc.oneof(
		{ maxDepth: 3 },
		fc.oneof({ arbitrary: words(NUMBERS), weight: 4 }, words(OTHERS)),
		fc
			.tuple(tie("measure"), words("+ / ^ ?? ?? == > &&"), tie("measure"))
			.map((parts) => `(${parts.join(" ")})`),
		fc
			.tuple(tie("measure"), tie("measure"), tie("measure"))
			.map(([a, b, c]) => `(${a} > 1 ? ${b} : ${c})`),
		fc
			.tuple(
				words(
					"sum(costs, avg(drops, sum(spares, sum('items', count( sum( get( max( curve('xp', inverse('xp', curve(health.curve, chance(loot, worth(loot,",
				),
				tie("measure"),
			)
			.map(([start, last]) => `${start} ${last})`),
	),
}));

it("any measure has a located mistake, or values of the type that it would be exported as", () => {
	let sound = 0;
	fc.assert(
		fc.property(measure, fc.nat(), (text, cut) => {
			const caret = caretAt(text, cut % (text.length + 1));
			expect(suggestionsAt(ground, enemies, caret).length).toBeLessThanOrEqual(100);
			const { column, derivation } = onTrial(compilation, enemies, { name: "a", measure: text });
			if (column.fault) {
				expect(text.slice(column.fault.start, column.fault.end)).not.toBe("");
				return;
			}
			sound++;
			for (const each of derivation.columns) each.fill();
			const { read, kinds, canBeBlank } = column.asDerived();
			for (const id of ["wolf", "ogre"]) {
				const cell = read(enemies.records.get(id));
				if (cell.ok) expect([...kinds, canBeBlank && "undefined"]).toContain(typeof cell.value);
			}
		}),
		{ numRuns: 400 },
	);
	expect(sound).toBeGreaterThan(50);
});
