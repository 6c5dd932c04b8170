import { ArrowUpRight, GitBranchPlus, Unlink } from "lucide-react";
import { child } from "../../../core/json/value.ts";
import type { RecordView } from "../../compiler/views.ts";
import { IconButton } from "../../controls/button.tsx";
import { steady } from "../../controls/steady.ts";
import { Tooltip } from "../../controls/tooltip.tsx";
import { openRecord } from "../../state/index.ts";
import { useForm } from "../form-context.ts";
import { BasePicker } from "./base-picker.tsx";
import { addHeir, leaveBase } from "./lineage-edits.ts";
import "./lineage.css";

const MARKS = {
	$draft: {
		name: "Draft",
		help: "Unfinished: its errors are only warnings, and it is not exported.",
	},
	$abstract: {
		name: "Base only",
		help: "Only to be extended: it needs no value for any field, and is not exported.",
	},
};

/** What a record says of itself to Muster: its base, and whether it ships. */
export function Lineage({ record }: { record: RecordView }) {
	const { label, draft, abstract, own } = record;
	const named = child(own, "$extends");
	return (
		<Bar {...{ label, draft, abstract }} named={named === undefined ? named : String(named)} />
	);
}

interface BarProps extends Pick<RecordView, "label" | "draft" | "abstract"> {
	readonly named: string | undefined;
}

const Bar = steady(function Bar({ label, draft, abstract, named }: BarProps) {
	const { edit, record } = useForm();
	const { base } = record;
	return (
		<div className="lineage" data-pointer="/$extends">
			<span className="muted" aria-hidden>
				Inherits from
			</span>
			<BasePicker
				record={record}
				base={base ?? (named === undefined ? undefined : { id: named, label: named })}
				onPick={(value) => edit({ kind: "set", path: ["$extends"], value }, { label: "Set base" })}
			/>
			{base && (
				<IconButton
					className="field-button"
					icon={ArrowUpRight}
					label={`Open ${base.label}`}
					onClick={() => openRecord(base)}
				/>
			)}
			{named !== undefined && (
				<IconButton
					className="field-button"
					icon={Unlink}
					label="Stop inheriting"
					onClick={leaveBase}
				/>
			)}
			<span className="lineage-marks">
				<Mark mark="$draft" isSet={draft} />
				<Mark mark="$abstract" isSet={abstract} />
				<IconButton
					className="field-button"
					icon={GitBranchPlus}
					label="New record that extends this one"
					onClick={() => addHeir({ collection: record.collection, id: record.id, label })}
				/>
			</span>
		</div>
	);
});

function Mark({ mark, isSet }: { mark: keyof typeof MARKS; isSet: boolean }) {
	const { edit } = useForm();
	const { name, help } = MARKS[mark];
	const path = [mark];
	const label = `${isSet ? "Unmark" : "Mark"} as ${name.toLowerCase()}`;
	const toggle = () =>
		edit(isSet ? { kind: "remove", path } : { kind: "set", path, value: true }, { label });
	return (
		<Tooltip text={help}>
			<button type="button" className="chip" aria-pressed={isSet} onClick={toggle}>
				{name}
			</button>
		</Tooltip>
	);
}
