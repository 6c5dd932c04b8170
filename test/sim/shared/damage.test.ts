import { expect, test } from "vitest";
import { type Blow, freshVitals, heal, landBlows } from "../../../sim/shared/damage.ts";

function fight(...blows: [attacker: string, victim: string, damage: number][]) {
	const units = { a: freshVitals(10), b: freshVitals(10), c: freshVitals(10) };
	const byId = new Map(Object.entries(units));
	const named: Blow[] = blows.map(([attacker, victim, damage]) => ({ attacker, victim, damage }));
	return { ...units, fallen: landBlows(named, (id) => byId.get(id)) };
}

test("two units may fell each other on one tick", () => {
	const { a, b, fallen } = fight(["b", "a", 10], ["a", "b", 10]);
	expect(fallen).toEqual(["a", "b"]);
	expect([a.kills, b.kills]).toEqual([1, 1]);
});

test("attackers share the health really lost, and each counts the kill once", () => {
	const { a, b, c } = fight(["a", "c", 10], ["b", "c", 10], ["a", "c", 20]);
	expect(c).toMatchObject({ health: 0, damageTaken: 10 });
	expect(a).toMatchObject({ damageDealt: 7.5, kills: 1 });
	expect(b).toMatchObject({ damageDealt: 2.5, kills: 1 });
});

test("the order of the blows changes nothing, to the last bit", () => {
	const forward = fight(["a", "c", 0.1], ["b", "c", 0.2], ["b", "c", 0.3]);
	expect(fight(["b", "c", 0.3], ["b", "c", 0.2], ["a", "c", 0.1])).toEqual(forward);
});

test("a blow from a unit that is gone lands, and one at it is lost", () => {
	const { a, fallen } = fight(["gone", "a", 4], ["a", "gone", 4]);
	expect(a).toMatchObject({ health: 6, damageDealt: 0 });
	expect(fallen).toEqual([]);
});

test("healing stops at full health and raises nobody from the dead", () => {
	const { a, b } = fight(["c", "a", 3], ["c", "b", 10]);
	heal(a, 5);
	heal(b, 5);
	expect([a.health, b.health]).toEqual([10, 0]);
});
