import type { Compilation, ContentRecord } from "../../core/compile/compilation.ts";
import { fieldsOf, findRecord, literalOf, withDefaults } from "../../core/compile/records.ts";
import { dependenciesOf, usesOf } from "../../core/compile/uses.ts";
import { fromPointer, startsWith } from "../../core/json/pointer.ts";
import { printJson } from "../../core/json/print.ts";
import { nameOf, recordsOf, scenariosOf } from "./naming.ts";
import { isSameRecord, type RecordProblem, type RecordUse, type RecordView } from "./views.ts";

export function viewOf(now: Compilation, saved: Compilation, record: ContentRecord): RecordView {
	const { file, path, value, own, base, abstract, draft } = record;
	const onDisk = findRecord(saved, record) ?? renamedFrom(now, saved, record);
	const idRule = now.collections.get(record.collection)?.settings.id;
	return {
		...nameOf(now, record),
		file,
		path,
		value,
		own,
		abstract,
		draft,
		filled: withDefaults(now, record),
		saved: onDisk?.value,
		savedOwn: onDisk?.own,
		typed: printJson(literalOf(now, record)),
		savedTyped: onDisk && printJson(literalOf(saved, onDisk)),
		idKeys: typeof idRule === "object" ? idRule : [],
		base: base && { ...nameOf(now, base), value: base.value },
		field: fieldsOf(now, record),
		problems: problemsIn(now, record),
		uses: namedUsesOf(now, record),
		scenarios: scenariosUsing(now, record),
	};
}

export function namedUsesOf(compilation: Compilation, record: ContentRecord): RecordUse[] {
	return usesOf(compilation, record).map((use) => ({
		...nameOf(compilation, use.record),
		path: use.path,
	}));
}

/** The saved record that stood in this one's place, under an id that is now gone. */
function renamedFrom(now: Compilation, saved: Compilation, record: ContentRecord) {
	return recordsOf(saved, record.collection).find(
		(old) => old.file === record.file && startsWith(old.path, record.path) && !findRecord(now, old),
	);
}

function problemsIn(compilation: Compilation, record: ContentRecord): RecordProblem[] {
	return compilation.problems.flatMap((problem) => {
		if (problem.file !== record.file) return [];
		const path = fromPointer(problem.pointer);
		if (!startsWith(path, record.path)) return [];
		return [{ ...problem, path: path.slice(record.path.length) }];
	});
}

function scenariosUsing(compilation: Compilation, record: ContentRecord): string[] {
	const isIt = (other: ContentRecord) => isSameRecord(other, record);
	return scenariosOf(compilation)
		.filter((scenario) => dependenciesOf(compilation, scenario).some(isIt))
		.sort((a, b) => Number(isIt(b)) - Number(isIt(a)))
		.map((scenario) => scenario.id);
}
