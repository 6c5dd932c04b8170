import { child, children, type Json } from "../../core/json/value.ts";
import type { Sort } from "../compiler/grid/views.ts";

/** How the designer has arranged one collection's grid. Columns go by their names. */
export interface GridLayout {
	/** In pixels. */
	readonly widths: readonly (readonly [string, number])[];
	readonly order: readonly string[];
	readonly hidden: readonly string[];
	/** How many columns stay in view at the left. Undefined until the designer says. */
	readonly frozen: number | undefined;
	readonly sort: Sort | undefined;
}

export const PLAIN_LAYOUT: GridLayout = {
	widths: [],
	order: [],
	hidden: [],
	frozen: undefined,
	sort: undefined,
};

/** Takes what makes sense of `stored`. */
export function gridLayoutIn(stored: Json): GridLayout {
	const itemsOf = (key: string) => children(child(stored, key)).map(([, item]) => item);
	const [frozen, sort] = [child(stored, "frozen"), child(stored, "sort")];
	const column = child(sort, "column");
	return {
		widths: itemsOf("widths").flatMap((pair) => {
			const [name, width] = [child(pair, 0), child(pair, 1)];
			return typeof name === "string" && typeof width === "number" ? [[name, width] as const] : [];
		}),
		order: itemsOf("order").map(String),
		hidden: itemsOf("hidden").map(String),
		frozen: typeof frozen === "number" ? Math.max(0, Math.floor(frozen)) : undefined,
		sort:
			typeof column === "string"
				? { column, descending: child(sort, "descending") === true }
				: undefined,
	};
}

/** Where one column alone has another name, as after renaming a field, it keeps its arrangement. */
export function afterRenaming(
	layout: GridLayout,
	before: readonly string[],
	now: readonly string[],
): GridLayout {
	const [gone, come] = [
		before.filter((name) => !now.includes(name)),
		now.filter((name) => !before.includes(name)),
	];
	if (gone.length !== 1 || come.length !== 1) return layout;
	const renamed = (name: string) => (name === gone[0] ? (come[0] ?? name) : name);
	return {
		...layout,
		widths: layout.widths.map(([name, width]) => [renamed(name), width]),
		order: layout.order.map(renamed),
		hidden: layout.hidden.map(renamed),
		sort: layout.sort && { ...layout.sort, column: renamed(layout.sort.column) },
	};
}
