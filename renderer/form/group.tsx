import { ChevronRight } from "lucide-react";
import type { Field } from "../../core/schema/field.ts";
import { counted } from "../../core/schema/words.ts";
import { steady } from "../controls/steady.ts";
import { BranchSelect } from "./branch-select.tsx";
import { FieldActions } from "./field-actions.tsx";
import { innerFields } from "./field-at.ts";
import { FieldNotes } from "./field-notes.tsx";
import { FieldProblems } from "./field-problems.tsx";
import { FieldRow, type RowProps } from "./field-row.tsx";
import { ListItems } from "./list-items.tsx";
import { ObjectFields } from "./object-fields.tsx";
import { isChanged, isGroup, type Slot, shownIn } from "./slot.ts";
import { summarise } from "./summary.ts";
import { useFollowingState, usePlace, useSelectedWithin } from "./use-selected.ts";

/** A group starts folded if, with its neighbours, it would put more fields than this on show. */
const FIELDS_UNFOLDED = 150;

interface GroupProps extends RowProps {
	/** How many groups like it are listed together. */
	readonly among?: number;
}

/** Any field: a row, or a group of rows. */
export const FieldView = steady(function FieldView(props: GroupProps) {
	return isGroup(props.slot) ? <FoldingGroup {...props} /> : <FieldRow {...props} />;
});

function FoldingGroup({ among = 1, ...row }: GroupProps) {
	const { field } = row.slot;
	const holdsSelection = (useSelectedWithin(field.path)?.length ?? 0) > 0;
	const small = field.path.length === 1 && among === 1;
	const [open, setOpen] = useFollowingState(
		small || countUpTo(field, FIELDS_UNFOLDED) * among < FIELDS_UNFOLDED,
		holdsSelection || undefined,
	);
	return <Group {...row} open={open} onToggle={() => setOpen(!open)} />;
}

interface Folding {
	readonly open: boolean;
	onToggle(): void;
}

export function Group({ slot, lead, name = slot.field.label, open, onToggle }: RowProps & Folding) {
	const { field } = slot;
	const whileOpen =
		field.kind === "list" ? counted(field.items.length, "item") : lead && field.label;
	return (
		// biome-ignore lint/a11y/useSemanticElements: a fieldset can't lay its legend out as a row
		<div className="field field-group" role="group" aria-label={name} {...usePlace(field.path)}>
			<div className="field-line" data-changed={isChanged(slot) || undefined}>
				{lead && <div className="field-lead">{lead}</div>}
				<button
					type="button"
					className="group-fold"
					aria-label={name}
					aria-expanded={open}
					title={field.description}
					data-fold
					onClick={onToggle}
				>
					<ChevronRight aria-hidden />
					{!lead && <span className="group-name">{name}</span>}
					<span className="truncate muted">{open ? whileOpen : summarise(shownIn(slot))}</span>
				</button>
				<div className="field-tail">
					<BranchSelect slot={slot} name={name} />
					<FieldNotes slot={slot} name={name} />
					<FieldActions slot={slot} name={name} />
				</div>
			</div>
			{open ? (
				<div className="group-body">
					<GroupBody slot={slot} />
				</div>
			) : (
				<FieldProblems problems={slot.problems} />
			)}
		</div>
	);
}

export function GroupBody({ slot }: { slot: Slot }) {
	const { field } = slot;
	if (field.kind === "list") return <ListItems slot={slot} field={field} />;
	return field.kind === "object" && <ObjectFields slot={slot} field={field} />;
}

/** The fields in and under `field`, counted no further than `limit`. */
function countUpTo(field: Field, limit: number): number {
	let count = 1;
	for (const inner of innerFields(field)) {
		if (count >= limit) break;
		count += countUpTo(inner, limit - count);
	}
	return count;
}
