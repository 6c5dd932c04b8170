import { expect, test } from "vitest";
import { cite, plainText, say } from "../../../sim/shared/wording.ts";
import { citationsIn, expectSoundWordings } from "../wording.ts";

const range = cite(110, "units", "melee", "attackRange");

test("a citation's address is that of its field, or of its record", () => {
	expect(range).toEqual({ text: "110", address: "units/melee#/attackRange" });
	expect(cite("it", "units", "melee").address).toBe("units/melee");
	expect(cite(1, "maps", "m", "a/b~c", 0).address).toBe("maps/m#/a~1b~0c/0");
});

test("wordings nest, and keep their citations and their zeros", () => {
	const wording = say`${0} foes are ${say`within ${range}`}${""}`;
	expect(plainText(wording)).toBe("0 foes are within 110");
	expect(citationsIn(wording)).toEqual([range]);
});

test("the systems' shared check refuses a link to nowhere, and a missing value", () => {
	const content = { units: [{ id: "melee", attackRange: 110 }] };
	expectSoundWordings(content, [say`within ${range}`]);
	expect(() => expectSoundWordings({ units: [{ id: "melee" }] }, [[range]])).toThrow();
	expect(() => expectSoundWordings(content, [say`${Number.NaN} away`])).toThrow();
});
