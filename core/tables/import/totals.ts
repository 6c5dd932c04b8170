import { numberTextIn } from "../../sheets/cell-number.ts";
import { type Cell, isBlank } from "../../sheets/sheet.ts";
import type { TableRow } from "../../sheets/table.ts";

const TOTAL = /^((grand )?totals?|sum|summe|gesamt):?$/i;

/** The last row, if it is called so and no record is. */
export function rowCalledTotal(
	rows: readonly TableRow[],
	isId: (text: string) => boolean,
): TableRow | undefined {
	const last = rows.at(-1);
	const name = last?.cells.find((cell) => !isBlank(cell))?.text.trim() ?? "";
	return rows.length >= 3 && TOTAL.test(name) && !isId(name) ? last : undefined;
}

/** Whether one of its numbers is the sum of those above, as nearly as its decimals can show. */
export function addsUp(total: TableRow, above: readonly TableRow[]): boolean {
	return total.cells.some((cell, index) => {
		const sum = above.reduce((all, { cells }) => all + Number(amountIn(cells[index])), 0);
		const amount = amountIn(cell);
		const decimals = /\.(\d+)$/.exec(amount)?.[1]?.length;
		const rounding = decimals === undefined ? 0 : 10 ** -decimals / 2;
		return sum !== 0 && Math.abs(sum - Number(amount)) <= rounding + Math.abs(sum) * 1e-9;
	});
}

function amountIn(cell: Cell | undefined): string {
	const text = cell?.text ?? "";
	return numberTextIn(text, ".") ?? numberTextIn(text, ",") ?? "0";
}
