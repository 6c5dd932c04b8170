import type { Field } from "../../core/schema/field.ts";
import { AddEntry, EntryKey } from "./entry-key.tsx";
import { FieldProblems } from "./field-problems.tsx";
import { useForm } from "./form-context.ts";
import { FieldView } from "./group.tsx";
import { Pager, usePage } from "./page.tsx";
import { innerSlot, keyOf, type Slot } from "./slot.ts";

interface ObjectProps {
	readonly slot: Slot;
	readonly field: Extract<Field, { kind: "object" }>;
}

/** The fields that the schema names, then the entries whose keys are the designer's. */
export function ObjectFields({ slot, field }: ObjectProps) {
	const { record } = useForm();
	const page = usePage(slot);
	const entries = new Set(field.extraKeys);
	const idKeys = slot.role === "record" ? record.idKeys : [];

	function viewOf(inner: Field) {
		const key = keyOf(inner);
		if (idKeys.includes(key)) return <FieldView key={key} slot={innerSlot(slot, inner, "id")} />;
		if (!entries.has(key)) return <FieldView key={key} slot={innerSlot(slot, inner, "field")} />;
		const entry = innerSlot(slot, inner, "entry");
		const lead = <EntryKey map={slot} entry={entry} />;
		return <FieldView key={key} slot={entry} name={key} lead={lead} among={entries.size} />;
	}

	return (
		<>
			<FieldProblems problems={page.problems} />
			{page.fields.map(viewOf)}
			<div className="group-footer">
				{field.newEntry !== undefined && <AddEntry map={slot} blank={field.newEntry} />}
				<Pager page={page} name={field.label} />
			</div>
		</>
	);
}
