import { CircleOff, CornerLeftUp, X } from "lucide-react";
import { IconButton } from "../controls/button.tsx";
import { useForm } from "./form-context.ts";
import type { Slot } from "./slot.ts";
import { clearing, setting } from "./slot-edits.ts";

/** The ways to take a value away: remove it, clear it, inherit it again, or make it null. */
export function FieldActions({ slot, name }: { slot: Slot; name: string }) {
	const { edit, record } = useForm();
	const removal = removalOf(slot, name, record.base?.label);
	const nulling = `Set ${name} to none`;
	return (
		<span className="field-actions">
			{slot.field.nullable && slot.value !== null && (
				<IconButton
					className="field-button"
					icon={CircleOff}
					label={nulling}
					onClick={() => edit(setting(slot, null), { label: nulling, focus: slot.field.path })}
				/>
			)}
			{removal && (
				<IconButton
					className="field-button"
					icon={removal.icon}
					label={removal.label}
					onClick={() => edit(clearing(slot), { label: removal.label, focus: slot.field.path })}
				/>
			)}
		</span>
	);
}

function removalOf(slot: Slot, name: string, base: string | undefined) {
	if (slot.role === "item") return { icon: X, label: `Remove ${name}` };
	if (slot.own === undefined || slot.role === "record" || slot.role === "id") return undefined;
	if (slot.inherited !== undefined) {
		return { icon: CornerLeftUp, label: `Inherit ${name} from ${base}` };
	}
	if (slot.role === "entry") return { icon: X, label: `Remove ${name}` };
	return slot.field.required ? undefined : { icon: X, label: `Clear ${name}` };
}
