import { expect, it } from "vitest";
import { fitView, toPixels, toWorld, zoomView } from "../../../renderer/canvas/view.ts";

const view = fitView({ x: -100, y: -50, width: 200, height: 100 }, { width: 420, height: 420 }, 10);

it("fits the world's longer side between the margins, and centres it", () => {
	expect(toPixels(view, { x: -100, y: -50 })).toEqual({ x: 10, y: 110 });
	expect(toPixels(view, { x: 100, y: 50 })).toEqual({ x: 410, y: 310 });
});

it("zooms about the pointer", () => {
	const pointer = { x: 50, y: 300 };
	expect(toWorld(zoomView(view, pointer, 8), pointer)).toEqual(toWorld(view, pointer));
});
