import { type FocusEvent, useEffect, useMemo, useRef } from "react";
import { type Path, toPointer } from "../../core/json/pointer.ts";
import type { Field } from "../../core/schema/field.ts";
import type { RecordView } from "../compiler/views.ts";
import { useSteady } from "../controls/steady.ts";
import { editRecord, openRecord, select, useSelection } from "../state/index.ts";
import { BranchSelect } from "./branch-select.tsx";
import { fieldAt } from "./field-at.ts";
import { FieldHelp } from "./field-help.tsx";
import { FieldRow } from "./field-row.tsx";
import { type Form, FormContext } from "./form-context.ts";
import { GroupBody } from "./group.tsx";
import { focusIn, pathAround, placeOf } from "./places.ts";
import { isGroup, recordSlot, type Slot } from "./slot.ts";
import "./form.css";
import "./groups.css";

interface FocusRequest {
	readonly path: Path;
	readonly onGrip: boolean | undefined;
	/** The fields from before the edit, among which `path` may not be yet. */
	readonly stale: Field;
}

/** A record's fields, as its schema describes them. */
export function RecordForm({ record }: { record: RecordView }) {
	const element = useRef<HTMLFormElement>(null);
	const request = useRef<FocusRequest>(undefined);
	const selection = useSelection();
	const slot = useMemo(() => recordSlot(record), [record]);
	const { collection, id, idKeys, uses, base } = record;
	const subject = useSteady({ collection, id, idKeys, uses, base });
	const shownFields = useRef(record.field);
	const form = useMemo<Form>(
		() => ({
			record: subject,
			edit(operation, { focus, onGrip, ...step }) {
				editRecord(subject, [operation], step);
				if (!focus) return;
				request.current = { path: focus, onGrip, stale: shownFields.current };
				select(focus, "form");
			},
		}),
		[subject],
	);

	// Something just added is selected a moment before it has a field.
	const hasField = selection.path && fieldAt(record.field, selection.path) !== undefined;
	// biome-ignore lint/correctness/useExhaustiveDependencies: its row comes with its field
	useEffect(() => {
		if (!element.current || !selection.path || selection.source === "form") return;
		const place = placeOf(element.current, selection.path);
		if (place && place !== element.current) reveal(place, selection.focus);
	}, [selection, hasField]);

	useEffect(() => {
		shownFields.current = record.field;
		const wanted = request.current;
		if (!element.current || !wanted || wanted.stale === record.field) return;
		request.current = undefined;
		const place = placeOf(element.current, wanted.path);
		if (place) reveal(place, true, wanted.onGrip);
	}, [record.field]);

	function selectFocused({ target }: FocusEvent) {
		const path = pathAround(target);
		if (!path || (selection.path && toPointer(path) === toPointer(selection.path))) return;
		select(path, "form");
	}

	return (
		<FormContext value={form}>
			<form
				ref={element}
				className="record-form"
				aria-label={record.label}
				onFocus={selectFocused}
				onSubmit={(event) => event.preventDefault()}
			>
				<RecordHeading record={record} slot={slot} />
				{isGroup(slot) ? <GroupBody slot={slot} /> : <FieldRow slot={slot} />}
				<FieldHelp root={record.field} path={selection.path} />
			</form>
		</FormContext>
	);
}

function RecordHeading({ record: { base }, slot }: { record: RecordView; slot: Slot }) {
	const switchable = isGroup(slot) && slot.field.union !== undefined;
	if (!base && !switchable) return null;
	return (
		<div className="form-heading">
			{switchable && <BranchSelect slot={slot} />}
			{base && (
				<p className="muted">
					Inherits from{" "}
					<button type="button" className="link" onClick={() => openRecord(base)}>
						{base.label}
					</button>
				</p>
			)}
		</div>
	);
}

function reveal(place: Element, takeFocus: boolean, onGrip = false) {
	(place.firstElementChild ?? place).scrollIntoView({ block: "nearest" });
	if (takeFocus) focusIn(place, onGrip);
}
