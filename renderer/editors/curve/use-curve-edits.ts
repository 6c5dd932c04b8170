import type { Operation } from "../../../core/json/operation.ts";
import { type Path, startsWith, valueAt } from "../../../core/json/pointer.ts";
import type { Point } from "../../canvas/geometry.ts";
import { fieldAt } from "../../form/field-at.ts";
import { editRecord, select, useSelection } from "../../state/index.ts";
import type { VisualEditorProps } from "../visual-editor.ts";
import type { CurvePoint, CurveSketch } from "./read-curve.ts";

export interface CurveEdits {
	readonly selected: CurvePoint | undefined;
	select(point: CurvePoint): void;
	/** Moves with the same `merge` key, one after another, are one undo step. */
	move(point: CurvePoint, to: Point, merge?: string): void;
	add(point: Point): void;
	remove(point: CurvePoint): void;
	/** All the points at once, with the formula that made them if one did. */
	replace(points: readonly Point[], label: string, formula?: string): void;
	forgetFormula(): void;
	interpolate(interpolation: CurveSketch["interpolation"]): void;
}

export function useCurveEdits(
	{ record, field }: VisualEditorProps,
	curve: CurveSketch,
): CurveEdits {
	const selection = useSelection().path ?? [];
	const pathOf = (index: number): Path => [...field.path, "points", index];

	function move(point: CurvePoint, to: Point, merge?: string) {
		const operations = (["x", "y"] as const)
			.filter((axis) => to[axis] !== point[axis])
			.map(
				(axis): Operation => ({
					kind: "set",
					path: [...pathOf(point.index), axis],
					value: to[axis],
				}),
			);
		if (operations.length > 0) editRecord(record, operations, { label: "Move point", merge });
	}

	function add({ x, y }: Point) {
		const level = curve.points.find((point) => point.x === x);
		if (level) return move(level, { x, y });
		const index = (curve.points.findLast((point) => point.x < x)?.index ?? -1) + 1;
		const operation: Operation =
			curve.points.length === 0
				? { kind: "set", path: [...field.path, "points"], value: [{ x, y }] }
				: { kind: "insert", path: pathOf(index), value: { x, y } };
		editRecord(record, [operation], { label: "Add point" });
		select(pathOf(index), "visual");
	}

	function remove({ index }: CurvePoint) {
		if (curve.points.length === 1) return;
		editRecord(record, [{ kind: "remove", path: pathOf(index) }], { label: "Remove point" });
		select(pathOf(Math.min(index, curve.points.length - 2)), "visual");
	}

	const formulaPath = [...field.path, "formula"];

	function replace(points: readonly Point[], label: string, formula?: string) {
		const value = points.map(({ x, y }) => ({ x, y }));
		const operations: Operation[] = [{ kind: "set", path: [...field.path, "points"], value }];
		// A studio's own schema may have no place for it.
		if (formula !== undefined && fieldAt(field, formulaPath)) {
			operations.push({ kind: "set", path: formulaPath, value: formula });
		}
		editRecord(record, operations, { label });
	}

	function forgetFormula() {
		const isInherited = valueAt(record.base?.value, formulaPath) !== undefined;
		const operation: Operation = isInherited
			? { kind: "set", path: formulaPath, value: "" }
			: { kind: "remove", path: formulaPath };
		editRecord(record, [operation], { label: "Forget the formula" });
	}

	return {
		selected: curve.points.find(({ index }) => startsWith(selection, pathOf(index))),
		select: ({ index }) => select(pathOf(index), "visual"),
		move,
		add,
		remove,
		replace,
		forgetFormula,
		interpolate(value) {
			const path = [...field.path, "interpolation"];
			editRecord(record, [{ kind: "set", path, value }], { label: "Set interpolation" });
		},
	};
}
