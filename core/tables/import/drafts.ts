// Each row's record as the sheet would have it written.
import type { Collection } from "../../compile/compilation.ts";
import { type Literal, propertiesOf } from "../../json/literal.ts";
import { type Path, startsWith, toPointer } from "../../json/pointer.ts";
import { getOrAdd } from "../../schema/remember.ts";
import { shown } from "../../schema/words.ts";
import { EMPTY_CELL, isBlank } from "../../sheets/sheet.ts";
import { withCell } from "../cell-operations.ts";
import { isKeyColumn, memberOf, valueIn } from "../cell-value.ts";
import type { Column } from "../column.ts";
import type { ImportProblem } from "../import-plan.ts";
import { placeUnder, rootOf } from "../place.ts";
import { exactValueOf } from "./exact-value.ts";
import { Heritage } from "./heritage.ts";
import type { Listing } from "./listing.ts";
import type { MatchedRow } from "./match-rows.ts";
import { readCell } from "./read-cell.ts";

export interface Draft extends MatchedRow {
	/** Absent for a new record. */
	readonly before: Literal | undefined;
	readonly after: Literal;
	/** The indexes of the cells that differ from the record. */
	readonly edited: readonly number[];
}

/** Only the rows that differ from their records. */
export function draftsOf(
	collection: Collection,
	listing: Listing,
	rows: Iterable<MatchedRow>,
	problems: ImportProblem[],
): Draft[] {
	const drafter = new Drafter(collection, listing, problems);
	const drafts = new Map<string, Draft>();
	for (const row of rows) {
		const draft = drafter.draft(row, row.record && exactValueOf(collection, row.record));
		if (draft) drafts.set(row.id, draft);
	}
	// What a record inherits is what its base will have, which this same sheet may change.
	const heritage = new Heritage((id) => {
		const record = collection.records.get(id);
		return drafts.get(id)?.after ?? (record && exactValueOf(collection, record));
	});
	return [...drafts.values()].map((draft) =>
		drafter.withoutEchoes(draft, heritage.of(draft.after)),
	);
}

class Drafter {
	readonly #collection: Collection;
	readonly #listing: Listing;
	readonly #problems: ImportProblem[];
	readonly #required = new Map<string, boolean>();

	constructor(collection: Collection, listing: Listing, problems: ImportProblem[]) {
		this.#collection = collection;
		this.#listing = listing;
		this.#problems = problems;
	}

	draft(matched: MatchedRow, before: Literal | undefined): Draft | undefined {
		const wishes = this.#wishes(matched, before);
		if (wishes.length === 0 && matched.record) return undefined;
		let after: Literal | undefined = before;
		for (const { column, value } of wishes) {
			// Marks come early, so by now the record says whether it inherits.
			const isWhole = !["$extends", "$abstract"].some((mark) => memberOf(after, mark));
			const staysEmpty = (path: Path) =>
				(isWhole && this.#isRequired(path)) || this.#isWantedEmpty(matched, path);
			after = withCell(after, column.path, value, staysEmpty);
		}
		const edited = wishes.map(({ index }) => index);
		return { ...matched, before, after: after === undefined ? new Map() : after, edited };
	}

	/** A cell that says what is inherited anyway adds no override, and an empty one may mean null. */
	withoutEchoes(draft: Draft, inherited: Literal | undefined): Draft {
		const { columns, style } = this.#listing;
		let { after } = draft;
		const isWhole = inherited === undefined && memberOf(after, "$abstract") !== true;
		for (const [index, { column }] of columns.entries()) {
			const cell = draft.row.cells[index] ?? EMPTY_CELL;
			const isEdited = draft.edited.includes(index);
			if (column.role !== "value" || (draft.record && !isEdited)) continue;
			const base = valueIn(inherited, column, false);
			if (base !== undefined && isEdited && !isBlank(cell)) {
				const echoes = readCell(column, cell, style, base);
				if (echoes.value !== base || echoes.problem?.severity === "error") continue;
				after = withCell(after, column.path, undefined, () => false) ?? after;
			} else if (isWhole && isBlank(cell) && mustBeNull(column, after)) {
				after = withCell(after, column.path, null, () => true) ?? null;
			}
		}
		return after === draft.after ? draft : { ...draft, after };
	}

	/** The cells that differ from the record: marks first, and an object before its members. */
	#wishes({ row, record, idParts }: MatchedRow, before: Literal | undefined): Wish[] {
		const { columns, style } = this.#listing;
		const wishes: Wish[] = [];
		for (const [index, { column, isHolder }] of columns.entries()) {
			if (column.role === "id") {
				if (!record && !isKeyColumn(column)) wishes.push({ column, index, value: idParts[index] });
				continue;
			}
			const cell = row.cells[index] ?? EMPTY_CELL;
			const known = valueIn(before, column, isHolder && (isBlank(cell) || cell.text === "{}"));
			const { value, problem } = readCell(column, cell, style, known);
			if (problem) this.#problems.push({ ...problem, code: "schema", ...row.spotOf(index) });
			// A spreadsheet's column of tick boxes has FALSE in every other row.
			const isUnticked = column.role === "mark" && value === false && known === undefined;
			if (value === known || isUnticked) continue;
			if (isHolder && propertiesOf(value)?.size === 0 && this.#hasMembers(row, column)) continue;
			wishes.push({ column, index, value });
		}
		return wishes
			.sort(
				(a, b) =>
					rank(a.column, columns[a.index]?.isHolder) - rank(b.column, columns[b.index]?.isHolder),
			)
			.filter((wish) => this.#isCoherent(row, wish, wishes));
	}

	/** An object can't become null, say, while one of its members is given a value. */
	#isCoherent(
		row: MatchedRow["row"],
		{ column, index, value }: Wish,
		wishes: readonly Wish[],
	): boolean {
		if (!this.#listing.columns[index]?.isHolder || value === undefined || propertiesOf(value))
			return true;
		const member = wishes.find(
			(other) => other.value !== undefined && isInside(other.column, column),
		);
		if (!member) return true;
		const message = `${shown(column.name)} is not an object here, yet ${shown(member.column.name)} has a value. Empty one of the two cells.`;
		this.#problems.push({ severity: "error", code: "schema", message, ...row.spotOf(index) });
		return false;
	}

	#hasMembers({ cells }: MatchedRow["row"], holder: Column): boolean {
		return this.#listing.columns.some(
			({ column }, i) => isInside(column, holder) && !isBlank(cells[i]),
		);
	}

	#isWantedEmpty({ row }: MatchedRow, path: Path): boolean {
		const isAt = (column: Column) =>
			column.path.length === path.length && startsWith(column.path, path);
		return this.#listing.columns.some(
			({ column }, i) => isAt(column) && row.cells[i]?.text.trim() === "{}",
		);
	}

	#isRequired(path: Path): boolean {
		const place = () => path.map(String).reduce(placeUnder, rootOf(this.#collection));
		return getOrAdd(this.#required, toPointer(path), () => place().required);
	}
}

interface Wish {
	readonly column: Column;
	readonly index: number;
	readonly value: Literal | undefined;
}

function rank({ role, path }: Column, isHolder = false): number {
	if (role !== "value") return role === "id" ? -2 : -1;
	return isHolder ? path.length : Number.MAX_SAFE_INTEGER;
}

function isInside(member: Column, holder: Column): boolean {
	return member.path.length > holder.path.length && startsWith(member.path, holder.path);
}

/** The only way to have no value, where the key is required. */
function mustBeNull({ field, types, path }: Column, record: Literal): boolean {
	if (!field.required || !types.includes("null") || path.reduce(memberOf, record) !== undefined)
		return false;
	return propertiesOf(path.slice(0, -1).reduce(memberOf, record)) !== undefined;
}
