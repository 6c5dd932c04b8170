import { describe, expect, test } from "vitest";
import { recordMarks } from "../../../renderer/preview/run/marks.ts";
import { tracesOf } from "../../../renderer/preview/stage/ghost.ts";
import { shortened } from "../../../renderer/preview/stage/paint-text.ts";
import { figureAt, tipAt } from "../../../renderer/preview/stage/under-pointer.ts";

const at = (x, y) => ({ x, y });
const cat = { id: "cat", name: "Cat", team: "blue", at: at(10, 10), radius: 2 };
const view = { scale: 2, x: 100, y: 0 };
const pixel = (x, y) => at(2 * x + 100, 2 * y);

describe("the ghost", () => {
	const scene = (range, figure) =>
		recordMarks((pen) => {
			pen.polygon([at(0, 0), at(50, 0), at(0, 50)], { fill: "ground" });
			pen.circle(at(10, 10), range, { fill: "blue", opacity: 0.5 });
			pen.text(at(0, 0), `Range ${range}`, "text");
			pen.figure(figure);
		});

	test("shows nothing where the runs look alike", () => {
		expect(tracesOf(scene(5, { ...cat, health: 0.5 }), scene(5, cat))).toEqual([]);
	});

	test("shows what lies elsewhere, as outlines and without words", () => {
		const [ring, figure, ...rest] = tracesOf(scene(5, cat), scene(8, { ...cat, at: at(11, 10) }));
		expect(ring).toMatchObject({ radius: 5, style: { stroke: "blue", dashed: true } });
		expect(ring.style.fill).toBeUndefined();
		expect([figure, rest]).toEqual([{ kind: "figure", figure: cat }, []]);
	});
});

describe("under the pointer", () => {
	const marks = recordMarks((pen) => {
		pen.polygon([at(0, 0), at(100, 0), at(0, 100)], { tip: "Field" });
		pen.circle(at(30, 30), 10, { tip: "Pond" });
		pen.circle(at(30, 30), 20, {});
		pen.figure({ ...cat, health: 0.001 });
		pen.figure({ ...cat, id: "dog", name: "Dog", at: at(13, 10) });
	});

	test("is the nearest figure within reach", () => {
		const ids = [11, 12, 30].map((x) => figureAt(marks, view, pixel(x, 10))?.id);
		expect(ids).toEqual(["cat", "dog", undefined]);
	});

	test.each([
		[10, 10, "Cat · 1% health"],
		[13, 10, "Dog"],
		[35, 35, "Pond"],
		[45, 30, "Field"],
		[60, 60, undefined],
	])("the tip at %d, %d is %s", (x, y, tip) => {
		expect(tipAt(marks, view, pixel(x, y))).toBe(tip);
	});
});

test.each([
	[11, "Dark forest"],
	[8, "Dark fo…"],
	[5, "Dark…"],
	[3, ""],
])("a caption with room for %d letters reads '%s'", (room, caption) => {
	expect(shortened("Dark forest", (words) => words.length <= room)).toBe(caption);
});
