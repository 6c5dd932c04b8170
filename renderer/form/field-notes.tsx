import { Undo2 } from "lucide-react";
import { IconButton } from "../controls/button.tsx";
import { useForm } from "./form-context.ts";
import { isChanged, isGroup, keepsShape, originOf, type Slot } from "./slot.ts";
import { reverting } from "./slot-edits.ts";
import { summarise } from "./summary.ts";

interface NotesProps {
	readonly slot: Slot;
	readonly name: string;
}

/** Where a value comes from, if not from the record, and what it was, if it has changed. */
export function FieldNotes({ slot, name }: NotesProps) {
	const { record } = useForm();
	const origin = originOf(slot);
	const changed = isChanged(slot);
	return (
		<span className="field-notes">
			{origin === "default" && <span className="field-note">default</span>}
			{origin === "inherited" && <span className="field-note">from {record.base?.label}</span>}
			{changed && <span className="field-note field-was">{wasInWords(slot)}</span>}
			{changed && <RevertButton slot={slot} name={name} />}
		</span>
	);
}

export function RevertButton({ slot, name }: NotesProps) {
	const { edit } = useForm();
	// It changed because its base did, and there is nothing here to take back.
	if (slot.unsaid && slot.saved?.own === undefined) return null;
	return (
		<IconButton
			className="field-button field-revert"
			icon={Undo2}
			label={`Revert ${name}`}
			onClick={() => edit(reverting(slot), { label: `Revert ${name}`, focus: slot.field.path })}
		/>
	);
}

export function wasInWords(slot: Slot): string {
	if (isGroup(slot) && keepsShape(slot)) return "changed";
	const { saved, field } = slot;
	return `was ${summarise(saved?.typed === undefined ? field.default : saved.typed, field)}`;
}
