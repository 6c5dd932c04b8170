import { Plus, X } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import { Button, IconButton } from "../controls/button.tsx";
import type { ChoiceRow } from "./draft.ts";
import { takeFocus } from "./take-focus.ts";

interface ChoiceRowsProps {
	readonly rows: readonly ChoiceRow[];
	onChange(rows: readonly ChoiceRow[]): void;
}

export function ChoiceRows({ rows, onChange }: ChoiceRowsProps) {
	const [newest, setNewest] = useState<number>();

	function add() {
		const serial = Math.max(newest ?? 0, ...rows.map((row) => row.serial)) + 1;
		setNewest(serial);
		onChange([...rows, { serial, text: "" }]);
	}

	// Enter after a new choice asks for the next, and in an empty row goes on to apply them.
	function onKeyDown(event: KeyboardEvent, row: ChoiceRow) {
		if (event.key !== "Enter" || row.from !== undefined || row.text === "") return;
		event.preventDefault();
		add();
	}

	return (
		<fieldset className="choice-rows" aria-label="Choices">
			{rows.map((row, i) => (
				<div key={row.serial}>
					<input
						className="input"
						aria-label={`Choice ${i + 1}`}
						ref={row.serial === newest ? takeFocus : undefined}
						spellCheck={false}
						value={row.text}
						onKeyDown={(event) => onKeyDown(event, row)}
						onChange={({ target }) => onChange(rows.with(i, { ...row, text: target.value }))}
					/>
					<IconButton
						icon={X}
						label={`Remove choice ${row.text || i + 1}`}
						onClick={() => onChange(rows.toSpliced(i, 1))}
					/>
					<span className="muted">{fateOf(row, rows)}</span>
				</div>
			))}
			<Button variant="quiet" icon={Plus} onClick={add}>
				Add a choice
			</Button>
		</fieldset>
	);
}

function fateOf(row: ChoiceRow, rows: readonly ChoiceRow[]): string {
	if (row.from === undefined || row.text === String(row.from)) return "";
	const text = row.text.trim();
	if (text === "") return `Removes ${row.from}`;
	const isMerged = rows.some((other) => other !== row && other.text.trim() === text);
	return isMerged ? `Merges ${row.from} into ${text}` : `Was ${row.from}`;
}
