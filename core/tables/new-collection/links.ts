// References that a new collection makes plain: `type_id` holds nothing but ids of `types`.
import type { Collection, Compilation } from "../../compile/compilation.ts";
import { isId } from "../../compile/marks.ts";
import { isShipped } from "../../compile/records.ts";
import { editFile, type FileChange } from "../../edit/changes.ts";
import type { Operation } from "../../json/operation.ts";
import { toPointer, valueAt } from "../../json/pointer.ts";
import { isArray } from "../../json/value.ts";
import { PROJECT_FILE } from "../../project/project.ts";
import type { Column } from "../column.ts";
import { folded } from "../column-name.ts";
import { columnsOf } from "../columns.ts";
import type { Link } from "../import-plan.ts";

/** As `refs` in `muster.json`, where one line undoes each. */
export function declareLinks(
	compilation: Compilation,
	added: Collection,
): { links: Link[]; files: FileChange[] } {
	const links = linksOf(compilation, added);
	const operations = links.map(({ from, path, to }): Operation => {
		return { kind: "set", path: ["collections", from, "refs", toPointer(path)], value: to };
	});
	const files = editFile(compilation, PROJECT_FILE, operations);
	return files.ok ? { links, files: files.value } : { links: [], files: [] };
}

/** From the new collection to any, and from any to the new one. */
function linksOf(compilation: Compilation, added: Collection): Link[] {
	const all = [...compilation.collections.values()];
	return all.flatMap((from) =>
		columnsOf(compilation, from).flatMap((column) => {
			const targets = from === added ? all : [added];
			const to = targets.find(
				(target) => isNamedFor(column, target.name) && refersTo(from, column, target),
			);
			return to ? [{ from: from.name, column: column.name, path: column.path, to: to.name }] : [];
		}),
	);
}

/** `type`, `typeId` and `type_ids` are all named for `types`. */
export function isNamedFor({ path }: Pick<Column, "path">, collection: string): boolean {
	const singular = (word: string) => word.replace(/(e?s|e)$/, "").replace(/y$/, "i");
	const key = folded(String(path.at(-1) ?? ""));
	return [key, key.replace(/(id|key|ref)s?$/, "")].some(
		(word) => word !== "" && singular(word) === singular(folded(collection)),
	);
}

function refersTo(from: Collection, { path, role, field }: Column, to: Collection): boolean {
	if (field.reference || role === "mark" || (role === "id" && from === to)) return false;
	const values = [...from.records.values()]
		.map(({ value }) => valueAt(value, path) ?? [])
		.flatMap((value) => (isArray(value) ? value : [value]));
	const isFound = (id: string) => {
		const record = to.records.get(id);
		return record !== undefined && isShipped(record);
	};
	return values.length > 0 && values.every((value) => isId(value) && isFound(String(value)));
}
