// A record's value in a column, and the cell of a spreadsheet that holds it.
import { type Literal, NumberText, propertiesOf } from "../json/literal.ts";
import { startsWith } from "../json/pointer.ts";
import { type Cell, EMPTY_CELL } from "../sheets/sheet.ts";
import { textOfCell } from "./cell-text.ts";
import type { Column } from "./column.ts";

/** The column of an id that is a key or a file's name, and so no part of the record. */
export function isKeyColumn({ role, path }: Column): boolean {
	return role === "id" && path.length === 0;
}

/** Whether it is the column of an object, some of whose members have columns of their own. */
export function holdsAny(column: Column, columns: readonly Column[]): boolean {
	const { path, role } = column;
	return (
		role === "value" && columns.some((c) => c.path.length > path.length && startsWith(c.path, path))
	);
}

/** A holder leaves an object to its members' columns, and shows only what they can't: `{}` or `null`. */
export function valueIn(
	record: Literal | undefined,
	column: Column,
	isHolder: boolean,
): Literal | undefined {
	const value = column.path.reduce(memberOf, record);
	return isHolder && (propertiesOf(value)?.size ?? 0) > 0 ? undefined : value;
}

/** Never an element of a list: a column named `sizes.0` is about a key. */
export function memberOf(object: Literal | undefined, key: string | number): Literal | undefined {
	if (object instanceof Map) return object.get(String(key));
	if (object instanceof NumberText || Array.isArray(object)) return undefined;
	return typeof object === "object" && object !== null
		? Object.getOwnPropertyDescriptor(object, key)?.value
		: undefined;
}

export function cellOfValue(column: Column, value: Literal | undefined): Cell {
	if (value === undefined) return EMPTY_CELL;
	const isNumber = typeof value === "number" || value instanceof NumberText;
	const kind = isNumber ? "number" : typeof value === "boolean" ? "boolean" : "text";
	return { kind, text: textOfCell(column, value) };
}
