import type { ContentRecord } from "../../../../core/compile/compilation.ts";
import { isId } from "../../../../core/compile/marks.ts";
import { derivedColumnsOf } from "../../../../core/derived/columns.ts";
import type { Json } from "../../../../core/json/value.ts";
import { valueText } from "../../../derived/value-text.ts";
import { titleOf } from "../../grid/column-kind.ts";
import type { Table } from "../../grid/table.ts";
import type { GridColumn } from "../../grid/views.ts";
import { type ChartChoice, type ChartColumn, canBeCharted } from "./views.ts";

/** How many records are looked at to tell which columns are worth a first chart. */
const GLANCE = 200;
const GROUPS: readonly ChartColumn["group"][] = ["Derived", "Numbers", "Kinds and names"];

/** A column that a chart can show. */
export interface Plottable extends ChartColumn {
	readonly column: GridColumn;
	readonly isNumeric: boolean;
}

export function plottableIn(table: Table): Plottable[] {
	const all = table.columns.flatMap((column): Plottable[] => {
		if (!canBeCharted(column)) return [];
		const types = typesOf(table, column);
		const isNumeric =
			isAmount(column) && types.some((type) => type === "number" || type === "integer");
		const group = column.role === "derived" ? "Derived" : isNumeric ? "Numbers" : "Kinds and names";
		return [{ column, name: column.name, title: titleOf(column), isNumeric, group }];
	});
	const rank = ({ group, column }: Plottable) =>
		GROUPS.indexOf(group) + (column.role === "id" ? 0.5 : 0);
	return all.sort((a, b) => rank(a) - rank(b));
}

/** What was chosen, or else the first columns whose values differ: at best, a derived one against the most varied number. */
export function chosenIn(table: Table, columns: readonly Plottable[], choice: ChartChoice) {
	const glanced: ContentRecord[] = [];
	for (const record of table.collection.records.values())
		if (glanced.push(record) === GLANCE) break;
	const variety = new Map(
		columns.map((each) => {
			const values = glanced.map((record) => table.value(record, each.column)).filter(isPlain);
			return [each, new Set(values).size];
		}),
	);
	const varies = (each: Plottable) => (variety.get(each) ?? 0) > 1;
	const named = (name: string | undefined) => columns.find((column) => column.name === name);
	const firstOf = (some: readonly Plottable[]) =>
		some.find((each) => each.isNumeric && varies(each)) ?? some.find(varies) ?? some[0];
	const y = named(choice.y) ?? firstOf(columns.filter(({ name }) => name !== choice.x));
	const others = columns.filter((each) => each !== y);
	const numbers = others.filter(
		(each) => each.group === "Numbers" && !isIdentifier(each) && varies(each),
	);
	const [mostVaried] = numbers.sort((a, b) => (variety.get(b) ?? 0) - (variety.get(a) ?? 0));
	const x = named(choice.x) ?? mostVaried ?? firstOf(others);
	return { x, y, colour: named(choice.colour) };
}

/** Such as `stateId`: the most varied of all, and it says nothing. */
function isIdentifier({ column, title }: Plottable): boolean {
	return column.role === "id" || /\bid$/i.test(title);
}

export function isPlain(value: Json | undefined): value is number | string | boolean {
	return value !== undefined && typeof value !== "object" && value !== "";
}

/** A reference or a choice by its label, and an id as it is. */
export function wordsFor(
	table: Table,
	{ column, isNumeric }: Plottable,
	value: Json | undefined,
): string {
	if (!isPlain(value) || isNumeric) return valueText(value);
	return table.label(column, value) ?? (isId(value) ? String(value) : valueText(value));
}

function typesOf({ compilation, collection }: Table, column: GridColumn): readonly string[] {
	if (column.role !== "derived") return column.types;
	return (
		derivedColumnsOf(compilation, collection.name).find(({ name }) => name === column.name)
			?.kinds ?? []
	);
}

/** A number that is a reference or a named choice stands for a thing, and can't be more or less. */
function isAmount(column: GridColumn): boolean {
	if (column.role === "derived") return true;
	const { role, field } = column;
	const isUntypedText = field.kind === "text" && !field.union;
	return (
		role !== "mark" &&
		!field.reference &&
		!["choice", "boolean"].includes(field.kind) &&
		!isUntypedText
	);
}
