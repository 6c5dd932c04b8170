import { Copy, FilePlus, Trash2 } from "lucide-react";
import { keyInWords } from "../../core/schema/words.ts";
import type { MenuEntry } from "../controls/menu.tsx";
import { setUnfolded } from "../state/layout.ts";
import { openCollection, openFile, openRecord } from "../state/navigation.ts";
import { addRecord, deleteRecord, type Pointed } from "../state/record-life.ts";
import type { Row } from "./rows.ts";

export function openRow(row: Row): void {
	if (row.kind === "branch" && row.collection !== undefined) openCollection(row.collection);
	else if (row.kind === "branch") setUnfolded(row.key, !row.isUnfolded);
	if (row.kind === "record") openRecord(row.record);
	if (row.kind === "file") openFile(row.file);
}

export function menuOfRow(row: Row | undefined): MenuEntry[] {
	if (row?.kind === "record") return menuOfRecord(row.record);
	return row?.kind === "branch" && row.collection !== undefined ? [adding(row.collection)] : [];
}

export function menuOfRecord(record: Pointed): MenuEntry[] {
	return [
		adding(record.collection),
		{ label: "Duplicate…", icon: Copy, run: () => addRecord(record.collection, record) },
		{ label: "Delete", icon: Trash2, run: () => deleteRecord(record) },
	];
}

function adding(collection: string): MenuEntry {
	const label = `New record in ${keyInWords(collection)}…`;
	return { label, icon: FilePlus, run: () => addRecord(collection) };
}

/** Does what a key does at row `at`, and gives the row to go to. Undefined if it is no key of a tree's. */
export function pressKey(key: string, rows: readonly Row[], at: number): Row | undefined {
	const row = rows[at];
	const isStop = ({ kind }: Row) => kind !== "heading";
	const next = () => rows.find((other, index) => index > at && isStop(other)) ?? row;
	switch (key) {
		case "ArrowDown":
			return next();
		case "ArrowUp":
			return rows.findLast((other, index) => index < at && isStop(other)) ?? row;
		case "Home":
			return rows.find(isStop);
		case "End":
			return rows.at(-1);
		case "ArrowRight":
			if (row?.kind !== "branch") return row;
			if (row.isUnfolded) return next();
			setUnfolded(row.key, true);
			return row;
		case "ArrowLeft":
			if (row?.kind === "branch") setUnfolded(row.key, false);
			return rows.find((other) => other.key === row?.parent) ?? row;
		case "Enter":
		case " ":
			if (key === " " && row?.kind === "branch") setUnfolded(row.key, !row.isUnfolded);
			else if (row) openRow(row);
			return row;
		case "Delete":
			if (row?.kind === "record") deleteRecord(row.record);
			return row;
		default:
			return undefined;
	}
}
