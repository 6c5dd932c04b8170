import { describe, expect, it } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { declaredIn } from "../../../core/derived/check-derived.ts";
import { Derivation } from "../../../core/derived/derivation.ts";
import { changesToRemove, changesToSave } from "../../../core/derived/draft.ts";
import { applyChanges } from "../../../core/edit/changes.ts";
import { caretAt } from "../../../core/measures/typing/caret.ts";
import { FUNCTION_HELP } from "../../../core/measures/typing/function-help.ts";
import { suggestionsAt } from "../../../core/measures/typing/suggestions.ts";
import { game } from "./game.ts";

const compilation = game({
	enemies: {
		dps: "damage / seconds",
		threat: { measure: "dps * level", only: ["server"], "x-note": 1 },
	},
	weapons: { rivals: "avg('enemies', dps)" },
});
const enemies = compilation.collections.get("enemies");

function derivedAfter(changes) {
	expect(changes.value.map(({ file }) => file)).toEqual(["muster.json"]);
	const { collections } = JSON.parse(changes.value[0].text);
	return { enemies: collections.enemies.derived, weapons: collections.weapons.derived };
}

describe("saving a draft", () => {
	const save = (draft) => changesToSave(compilation, enemies, { exported: false, ...draft });

	it("writes a plain column as its measure, and any other as an object", () => {
		expect(derivedAfter(save({ name: "a", measure: "1" })).enemies.a).toBe("1");
		expect(
			derivedAfter(save({ name: "a", measure: "1", exported: true, unit: "m" })).enemies.a,
		).toEqual({ measure: "1", export: true, unit: "m" });
	});

	it("keeps what else a column says, and writes nothing if nothing changed", () => {
		const same = { name: "threat", replaces: "threat", measure: "dps * level" };
		expect(save(same).value).toEqual([]);
		expect(derivedAfter(save({ ...same, exported: true })).enemies.threat).toEqual({
			measure: "dps * level",
			only: ["server"],
			"x-note": 1,
			export: true,
		});
	});

	it("under a new name rewrites the measures that use it, and keeps its place", () => {
		const changes = save({ name: "hurt rate", replaces: "dps", measure: "damage" });
		const after = derivedAfter(changes);
		expect(Object.keys(after.enemies)).toEqual(["hurt rate", "threat"]);
		expect([after.enemies.threat.measure, after.weapons.rivals]).toEqual([
			"`hurt rate` * level",
			"avg('enemies', `hurt rate`)",
		]);
		expect(compile(applyChanges(compilation.sources, changes.value)).problems).toEqual([]);
	});

	it.each([
		[{ name: "dps", measure: "1" }, "already a derived column"],
		[{ name: "level", measure: "1" }, "already a field"],
		[{ name: "a", measure: "levl" }, "Did you mean 'level'?"],
		[{ name: "rate", replaces: "dps", measure: "threat" }, "depend on itself"],
	])("refuses %j", (draft, words) => expect(save(draft).message).toContain(words));
});

it("removing a collection's last column takes `derived` with it", () => {
	expect(
		derivedAfter(changesToRemove(compilation, compilation.collections.get("weapons"), "rivals"))
			.weapons,
	).toBeUndefined();
	expect(
		Object.keys(derivedAfter(changesToRemove(compilation, enemies, "threat")).enemies),
	).toEqual(["dps"]);
});

describe("suggestions", () => {
	const { ground } = new Derivation(compilation, declaredIn(compilation));

	it.each([
		["1 + dam|", "1 + damage"],
		["da|mge / 2", "damage / 2"],
		["hp|", "`max-hp`"],
		["att|", "attack."],
		["attack.|", "attack.range"],
		["weapon.riv|", "weapon.rivals"],
		["sq|", "sqrt("],
		["sum('wea|", "sum('weapons'"],
		["sum('wea|', damage)", "sum('weapons', damage)"],
		["sum('weapons', min(1, co|", "sum('weapons', min(1, code"],
		["sum('weapons', code) + co|", "sum('weapons', code) + costs"],
		["sum(drops, item.pr|", "sum(drops, item.price"],
		["count('items', rar|", "count('items', rarity"],
		["count('weapons', this.lev|", "count('weapons', this.level"],
		["rank == 'b|", "rank == 'boss'"],
		["weapon != '|", "weapon != 'fang'"],
		["curve('|", "curve('xp'"],
		["chance('chest|", "chance('rewardSets/chest'"],
		["mean(loot, 'ru|", "mean(loot, 'ruby'"],
		["worth(loot, 'pri|", "worth(loot, 'price'"],
		["get('it|", "get('items/"],
		["get('items/ru|", "get('items/ruby#/"],
		["get('items/ruby#/p|", "get('items/ruby#/price'"],
	])("complete %s as %s", (typed, completed) => {
		const text = typed.replace("|", "");
		const caret = caretAt(text, typed.indexOf("|"));
		const [first] = suggestionsAt(ground, enemies, caret);
		expect(text.slice(0, caret.start) + first.text + text.slice(caret.end)).toBe(completed);
	});

	it("offer every function that there is", () => {
		const [{ message }] = game({ items: { a: "nonesuch()" } }).problems;
		const known = /The functions are (.*)\./.exec(message)[1].split(", ");
		expect(FUNCTION_HELP.map(([name]) => name).sort()).toEqual(known.sort());
	});
});
