import { type ReactNode, useId } from "react";
import { BranchSelect } from "./branch-select.tsx";
import { Control, ControlHint } from "./controls/control.tsx";
import { FieldActions } from "./field-actions.tsx";
import { FieldLabel } from "./field-label.tsx";
import { FieldNotes } from "./field-notes.tsx";
import { FieldProblems } from "./field-problems.tsx";
import { isChanged, originOf, type Slot } from "./slot.ts";
import { usePlace } from "./use-selected.ts";

export interface RowProps {
	readonly slot: Slot;
	/** In place of the label: a list item's grip, or the key of a map's entry. */
	readonly lead?: ReactNode;
	/** What to call it, where the schema's label would not tell it from its neighbours. */
	readonly name?: string;
}

/** A field that is one control: its label, the control, where its value is from, and its problems. */
export function FieldRow({ slot, lead, name = slot.field.label }: RowProps) {
	const id = useId();
	return (
		<div className="field" {...usePlace(slot.field.path)}>
			<div className="field-line" data-changed={isChanged(slot) || undefined}>
				<div className="field-lead">{lead ?? <FieldLabel slot={slot} controlId={id} />}</div>
				<div className="field-control" data-control data-origin={originOf(slot)}>
					<Control slot={slot} id={id} name={name} />
				</div>
				<div className="field-tail">
					<BranchSelect slot={slot} name={name} />
					<ControlHint slot={slot} />
					<FieldNotes slot={slot} name={name} />
					<FieldActions slot={slot} name={name} />
				</div>
			</div>
			<FieldProblems problems={slot.problems} />
		</div>
	);
}
