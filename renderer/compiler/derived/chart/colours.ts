import { valueText } from "../../../derived/value-text.ts";
import type { Table } from "../../grid/table.ts";
import { namedCategories, type Values } from "./categories.ts";
import type { Plottable } from "./columns.ts";
import type { Legend } from "./views.ts";

const MOST_COLOURS = 7;
const RAMP_STEPS = 5;

export function coloursOf(
	table: Table,
	plottable: Plottable,
	values: Values,
): { legend: Legend; indexes: Uint8Array } {
	const { name: column, title, isNumeric } = plottable;
	const { names, hasRest, indexes } = isNumeric
		? ranges(values)
		: namedCategories(table, plottable, values, MOST_COLOURS);
	const entries = names.map((name, index) => ({
		name,
		isRest: hasRest && index === names.length - 1,
	}));
	return { legend: { column, title, isRamp: isNumeric, entries }, indexes };
}

/** Ranges that hold about as many records each. */
function ranges(values: Values) {
	const sorted = new Float64Array(values.filter((value) => typeof value === "number")).sort();
	const distinct = sorted.filter((value, index) => value !== sorted[index - 1]);
	const cuts = Array.from(
		{ length: RAMP_STEPS },
		(_, step) => sorted[Math.floor((step * sorted.length) / RAMP_STEPS)] ?? 0,
	);
	const starts = distinct.length <= RAMP_STEPS ? [...distinct] : [...new Set(cuts)];
	const names = starts.map((start, index) => {
		const end = distinct.findLast((value) => value < (starts[index + 1] ?? Infinity)) ?? start;
		return end === start ? valueText(start) : `${valueText(start)} to ${valueText(end)}`;
	});
	const hasRest = sorted.length < values.length;
	const indexes = values.map((value) =>
		typeof value === "number" ? starts.findLastIndex((start) => start <= value) : starts.length,
	);
	return { names: hasRest ? [...names, "None"] : names, hasRest, indexes: new Uint8Array(indexes) };
}
