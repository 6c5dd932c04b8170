import { Plus } from "lucide-react";
import { isArray, type Json } from "../../core/json/value.ts";
import type { Field } from "../../core/schema/field.ts";
import { Button } from "../controls/button.tsx";
import { columnsOf } from "./columns.ts";
import { FieldProblems } from "./field-problems.tsx";
import { useForm } from "./form-context.ts";
import { FieldView } from "./group.tsx";
import { ItemGrip } from "./item-grip.tsx";
import { ColumnHeads, ItemRow } from "./item-row.tsx";
import { Pager, usePage } from "./page.tsx";
import { innerSlot, keyOf, type Slot } from "./slot.ts";

interface ListProps {
	readonly slot: Slot;
	readonly field: Extract<Field, { kind: "list" }>;
}

export function ListItems({ slot, field }: ListProps) {
	const { edit } = useForm();
	const page = usePage(slot);
	const columns = columnsOf(page.fields, slot.value);
	const { newItem } = field;

	function viewOf(inner: Field) {
		const index = Number(keyOf(inner));
		const name = `${field.label} ${index + 1}`;
		const lead = <ItemGrip list={field.path} index={index} count={page.total} name={name} />;
		const row = { slot: innerSlot(slot, inner, "item"), name, lead };
		if (columns.length > 0) return <ItemRow key={index} {...row} columns={columns} />;
		return <FieldView key={index} {...row} among={page.total} />;
	}

	function add(value: Json) {
		const path = [...field.path, isArray(slot.value) ? slot.value.length : 0];
		edit({ kind: "insert", path, value }, { label: `Add to ${field.label}`, focus: path });
	}

	return (
		<>
			<FieldProblems problems={page.problems} />
			{columns.length > 0 && <ColumnHeads columns={columns} />}
			<div className="list-items">{page.fields.map(viewOf)}</div>
			<div className="group-footer">
				{newItem !== undefined && (
					<Button
						variant="quiet"
						icon={Plus}
						aria-label={`Add to ${field.label}`}
						onClick={() => add(newItem)}
					>
						Add
					</Button>
				)}
				<Pager page={page} name={field.label} />
			</div>
		</>
	);
}
