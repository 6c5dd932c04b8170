import { isSameLiteral } from "../../json/literal.ts";
import { textOfCell } from "../cell-text.ts";
import { valueIn } from "../cell-value.ts";
import { type PointText, pointsIn } from "../curves/export-curves.ts";
import type { FieldChange } from "../import-plan.ts";
import type { Draft } from "./drafts.ts";
import type { Listing } from "./listing.ts";

export function fieldChanges(
	draft: Draft,
	{ columns }: Listing,
	areCurves: boolean,
): FieldChange[] {
	return columns.flatMap(({ column, isHolder }, index) => {
		if (column.role === "id") return [];
		const isWhole = !isHolder || draft.edited.includes(index);
		const [before, after] = [draft.before, draft.after].map((record) =>
			valueIn(record, column, !isWhole),
		);
		if (before === after || isSameLiteral(before, after)) return [];
		const points =
			areCurves && column.name === "points" ? pointChanges(pointsIn(before), pointsIn(after)) : [];
		if (points.length > 0) return points;
		return [
			{ column: column.name, before: textOfCell(column, before), after: textOfCell(column, after) },
		];
	});
}

function pointChanges(before: readonly PointText[], after: readonly PointText[]): FieldChange[] {
	const byX = (points: readonly PointText[]) => new Map(points.map(({ x, y }) => [Number(x), y]));
	const [old, wanted] = [byX(before), byX(after)];
	return [...new Set([...old.keys(), ...wanted.keys()])]
		.filter((x) => Number(old.get(x)) !== Number(wanted.get(x)))
		.sort((a, b) => a - b)
		.map((x) => ({ column: `x = ${x}`, before: old.get(x) ?? "", after: wanted.get(x) ?? "" }));
}
