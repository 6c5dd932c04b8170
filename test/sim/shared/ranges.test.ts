import { expect, test } from "vitest";
import { isInRange, reachTo } from "../../../sim/shared/ranges.ts";

test("a range reaches to the other's collision circle, the edge included", () => {
	const [from, other] = [
		{ x: 0, y: 0 },
		{ x: 30, y: 40 },
	];
	expect(reachTo(from, other, 10)).toBe(40);
	expect(isInRange(from, other, 10, 40)).toBe(true);
	expect(isInRange(from, other, 10, 39.999)).toBe(false);
});
