import { numberIn } from "../../sheets/cell-number.ts";
import { type Cell, isBlank } from "../../sheets/sheet.ts";
import type { TableRow } from "../../sheets/table.ts";

const TOTAL = /^((grand )?totals?|sum|summe|gesamt):?$/i;

/** The last row, if it is called a total and one of its numbers is the sum of those above. */
export function rowOfTotals(
	rows: readonly TableRow[],
	isId: (text: string) => boolean,
): TableRow | undefined {
	const last = rows.at(-1);
	const name = last?.cells.find((cell) => !isBlank(cell))?.text.trim() ?? "";
	if (!last || rows.length < 3 || !TOTAL.test(name) || isId(name)) return undefined;
	const isSum = (cell: Cell, index: number) => {
		const sum = rows
			.slice(0, -1)
			.reduce((all, { cells }) => all + (amountIn(cells[index]) ?? 0), 0);
		return sum !== 0 && Math.abs(sum - (amountIn(cell) ?? 0)) <= Math.abs(sum) * 1e-9;
	};
	return last.cells.some(isSum) ? last : undefined;
}

function amountIn(cell: Cell | undefined): number | undefined {
	return cell && (numberIn(cell.text, ".") ?? numberIn(cell.text, ","));
}
