import { expect, test } from "vitest";
import {
	duplicating,
	edgeAfter,
	nudging,
	removing,
	splitting,
} from "../../../../renderer/canvas/plan/commands.ts";
import { departures } from "../../../../renderer/canvas/plan/departures.ts";
import { frameFor } from "../../../../renderer/canvas/plan/framing.ts";
import { pickedAt } from "../../../../renderer/canvas/plan/picking.ts";
import { snapOffset, snapPoint } from "../../../../renderer/canvas/plan/snapping.ts";
import { mapPlan } from "../../../../renderer/editors/map/map-plan.ts";
import { recordMarks } from "../../../../renderer/preview/run/marks.ts";
import { after, CONTENT, called, sourceOf } from "./sample.ts";

const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const SQUARE = corners([0, 0], [100, 0], [100, 100], [0, 100]);
const OPEN = { x: {}, y: {} };

function mapWith(changes) {
	const source = sourceOf("maps", "straight", changes);
	return { source, ...mapPlan(source, CONTENT.units) };
}

test("a path picks the shape that it leads into, and the corner if it goes that far", () => {
	const { pieces } = mapWith({ walls: [{ corners: SQUARE }, { corners: SQUARE }] });
	expect(pickedAt(pieces, ["walls", "1"])).toMatchObject({
		piece: { label: "Wall 2" },
		pin: undefined,
	});
	expect(pickedAt(pieces, ["walls", 0, "corners", 2, "x"]).pin.label).toBe("Wall 1, corner 3");
	expect(pickedAt(pieces, ["margin"])).toBeUndefined();
});

test("a corner added after the last goes on the edge that closes the shape", () => {
	const { source, pieces } = mapWith({ walls: [{ corners: SQUARE }] });
	const piece = called(pieces, "Wall");
	const edit = splitting(piece, edgeAfter({ piece, pin: piece.pins[3] }), 1);
	expect(after(source, edit).walls[0].corners).toEqual([...SQUARE, { x: 0, y: 50 }]);
	expect(edit.value.select).toEqual(["walls", 0, "corners", 4]);
});

test("a triangle keeps its corners, a map its last lane, and a full list its size", () => {
	const { pieces, tools } = mapWith({ walls: Array(50).fill({ corners: SQUARE.slice(1) }) });
	const piece = called(pieces, "Wall 1");
	expect(removing({ piece, pin: piece.pins[0] }).message).toBe("Corners can have no fewer than 3.");
	expect(pieces.find(({ shape }) => shape === "line").removal.message).toBe(
		"Lanes can have no fewer than 1.",
	);
	expect(called(tools, "Wall").refusal).toBe("Walls can have no more than 50.");
	expect(duplicating({ piece }, 1).ok).toBe(false);
});

test("tools make the list that a map lacks", () => {
	const { source, tools } = mapWith({});
	expect(after(source, called(tools, "River").add(...SQUARE)).regions).toEqual([
		{ kind: "river", corners: SQUARE },
	]);
	expect(after(source, called(tools, "Orange turret").add({ x: 5, y: 6 })).structures).toEqual([
		{ unit: "turret", team: "orange", at: { x: 5, y: 6 } },
	]);
});

test("a shape that is moved against the schema's limit keeps its form", () => {
	const far = SQUARE.map(({ x, y }) => ({ x: x + 99_895, y }));
	const { source, pieces } = mapWith({ walls: [{ corners: far }] });
	const moved = after(source, nudging({ piece: called(pieces, "Wall") }, { x: 10, y: 0 }, 1));
	expect(moved.walls[0].corners).toEqual(SQUARE.map(({ x, y }) => ({ x: x + 99_900, y })));
	const fence = { x: { maximum: 130 }, y: {} };
	expect(snapOffset(SQUARE, { x: 77, y: 12.3 }, { scale: 1, fence })).toEqual({ x: 30, y: 12 });
});

test("a point joins a corner, or else lines up with one, or else takes a round value", () => {
	const magnets = { joins: corners([333, 777]), aligns: corners([1234, 0]) };
	const snapped = (x, y) => snapPoint({ x, y }, { scale: 0.1, magnets, fence: OPEN }).at;
	expect(snapped(360, 790)).toEqual({ x: 333, y: 777 });
	expect(snapped(1250, 512)).toEqual({ x: 1234, y: 500 });
	expect(snapped(2012, 538)).toEqual({ x: 2000, y: 550 });
});

test("removing a shape leaves the saved outline of that one alone", () => {
	const walls = [{ name: "Gone", corners: SQUARE }, { corners: SQUARE.slice(1) }];
	const departed = departures(mapWith({ walls }).pieces, mapWith({ walls: walls.slice(1) }).pieces);
	expect(departed.map(({ label }) => label)).toEqual(["Gone"]);
});

test("the frame stays through a small change, and follows a large one", () => {
	const square = (side) => ({ min: { x: 0, y: 0 }, max: { x: side, y: side } });
	expect([80, 103, 150, 20].map((side) => frameFor(square(side), square(100)).max.x)).toEqual([
		100, 100, 150, 20,
	]);
});

test("a half-typed map shows what it can, and a corner keeps its own place in the list", () => {
	const walls = [null, { corners: 5 }, { corners: [{ x: "a", y: 0 }, ...SQUARE] }];
	const plan = mapWith({
		lanes: "none",
		walls,
		regions: [{ kind: "lava" }],
		structures: [7],
		margin: null,
	});
	expect(plan.pieces.flatMap(({ pins }) => pins.map(({ path }) => path.at(-1)))).toEqual([
		1, 2, 3, 4,
	]);
	const drawn = [plan.bounds, recordMarks((pen) => plan.draw(pen, () => true))];
	expect(JSON.stringify(drawn)).not.toContain("null");
});

test("a hidden layer is not drawn", () => {
	const plan = mapPlan(sourceOf("maps", "riverside"), CONTENT.units);
	const fills = (hidden) =>
		recordMarks((pen) => plan.draw(pen, (layer) => layer !== hidden)).map(
			({ style }) => style?.fill,
		);
	expect(fills("Wall")).toContain("water");
	expect(fills("River")).not.toContain("water");
});
