import { Select } from "../controls/select.tsx";
import { useForm } from "./form-context.ts";
import type { Slot } from "./slot.ts";
import { switching } from "./slot-edits.ts";

/** Chooses among the forms that a union allows. */
export function BranchSelect({ slot, name = slot.field.label }: { slot: Slot; name?: string }) {
	const { edit, record } = useForm();
	const { union, editor, reference } = slot.field;
	// The control for dice or for a reference takes a number or text alike.
	if (!union || editor === "dice" || (reference && !reference.keys)) return null;
	const label = `Kind of ${name}`;
	return (
		<span className="branch-select">
			<Select
				label={label}
				value={String(union.chosen)}
				options={union.branches.map((branch, index) => ({ ...branch, value: String(index) }))}
				onChange={(index) => {
					const branch = union.branches[Number(index)];
					const kept = slot.role === "record" ? record.idKeys : [];
					if (branch) edit(switching(slot, branch.blank, kept), { label: `Change ${name}` });
				}}
			/>
		</span>
	);
}
