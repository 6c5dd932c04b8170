import { Plus } from "lucide-react";
import { useState } from "react";
import type { Json } from "../../core/json/value.ts";
import { Button } from "../controls/button.tsx";
import { RecordPicker } from "./controls/record-picker.tsx";
import { WholeTextBox } from "./controls/whole-text-box.tsx";
import { useForm } from "./form-context.ts";
import { keyOf, type Slot } from "./slot.ts";
import { readNewKey } from "./slot-edits.ts";

/** The key of a map's entry, which the designer can rename unless the base gives it. */
export function EntryKey({ map, entry }: { map: Slot; entry: Slot }) {
	const { edit } = useForm();
	const key = keyOf(entry.field);
	const { reference, path } = map.field;
	const name = `Name of ${key}`;
	if (entry.inherited !== undefined) return <span className="field-label">{key}</span>;

	function rename(to: string) {
		const focus = [...path, to];
		edit({ kind: "rename", path: entry.field.path, to }, { label: `Rename ${key}`, focus });
	}

	if (!reference?.keys) {
		return (
			<WholeTextBox
				aria-label={name}
				className="key-box"
				text={key}
				read={(to) => readNewKey(map, to)}
				onDone={rename}
			/>
		);
	}
	return (
		<RecordPicker
			aria-label={name}
			target={reference}
			value={key}
			placeholder=""
			offers={(value) => readNewKey(map, String(value)).ok}
			onPick={(value) => rename(String(value))}
		/>
	);
}

export function AddEntry({ map, blank }: { map: Slot; blank: Json }) {
	const { edit } = useForm();
	const [naming, setNaming] = useState(false);
	const { reference, label } = map.field;
	const name = `Add to ${label}`;

	function add(key: string) {
		const path = [...map.field.path, key];
		edit({ kind: "set", path, value: blank }, { label: name, focus: path });
	}

	if (reference?.keys) {
		return (
			<RecordPicker
				aria-label={name}
				target={reference}
				value={undefined}
				placeholder="Add…"
				offers={(value) => readNewKey(map, String(value)).ok}
				onPick={(value) => add(String(value))}
			/>
		);
	}
	if (naming) {
		return (
			<WholeTextBox
				autoFocus
				aria-label={`New name in ${label}`}
				placeholder="Name"
				text=""
				read={(key) => readNewKey(map, key)}
				onDone={add}
				onLeave={() => setNaming(false)}
			/>
		);
	}
	return (
		<Button variant="quiet" icon={Plus} aria-label={name} onClick={() => setNaming(true)}>
			Add
		</Button>
	);
}
