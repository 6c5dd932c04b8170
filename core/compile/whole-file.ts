import { type Path, toPointer } from "../json/pointer.ts";
import { children, isArray, isObject, type Json } from "../json/value.ts";
import type { Fault } from "../problem.ts";
import type { ContentRecord } from "./compilation.ts";
import type { Finding } from "./finding.ts";
import { SCHEMA_KEY, withoutKeys } from "./marks.ts";

/** Abstract bases are unfinished by design, and a record that has lost its base would fail for that alone. */
export function isValidatedAlone(record: ContentRecord): boolean {
	return !record.abstract && record.flaw !== "no-base";
}

/**
 * Validates a file as its whole-file schema should see it: with inheritance resolved and abstract
 * bases left out. Each fault is handed back to the record that it lies in, if any.
 */
export function validateWholeFile(
	written: Json,
	records: readonly ContentRecord[],
	validate: (value: Json) => readonly Fault[],
): { findings: Finding[]; faults: Fault[] } {
	const plain = isObject(written) ? withoutKeys(written, [SCHEMA_KEY]) : written;
	const isAsWritten = records.every((record) => record.value === record.own);
	const seated = isAsWritten ? undefined : new Map<string, ContentRecord>();
	const value = seated ? rebuild(plain, records, seated) : plain;
	const found = value === undefined ? [] : validate(value);
	if (found.length === 0) return { findings: [], faults: [] };

	const byPointer = seated ?? indexByPointer(records);
	const depth = records[0]?.path.length ?? 0;
	const findings: Finding[] = [];
	const faults: Fault[] = [];
	for (const fault of found) {
		const record = byPointer.get(toPointer(fault.path.slice(0, depth)));
		if (record) findings.push({ ...fault, record, path: fault.path.slice(depth) });
		else faults.push({ ...fault, message: fault.message.replace(/^This record/, "This file") });
	}
	return { findings, faults };
}

function indexByPointer(records: readonly ContentRecord[]): Map<string, ContentRecord> {
	return new Map(records.map((record) => [toPointer(record.path), record]));
}

/** Fills `seated` with each record's new pointer: leaving one out of a list moves the rest up. */
function rebuild(
	file: Json,
	records: readonly ContentRecord[],
	seated: Map<string, ContentRecord>,
): Json | undefined {
	const written = indexByPointer(records);
	const depth = records[0]?.path.length ?? 0;

	const visit = (value: Json, from: Path, to: Path): Json | undefined => {
		if (from.length === depth) {
			const record = written.get(toPointer(from));
			if (!record) return value;
			if (!isValidatedAlone(record)) return undefined;
			seated.set(toPointer(to), record);
			return record.value;
		}
		const kept: [string | number, Json][] = [];
		for (const [step, inner] of children(value)) {
			const rebuilt = visit(inner, [...from, step], [...to, isArray(value) ? kept.length : step]);
			if (rebuilt !== undefined) kept.push([step, rebuilt]);
		}
		if (isArray(value)) return kept.map(([, inner]) => inner);
		return isObject(value) ? Object.fromEntries(kept) : value;
	};
	return visit(file, [], []);
}
