import { type KeyboardEvent, useState } from "react";
import { ariaNumber } from "../../canvas/aria-number.ts";
import { arrowSteps } from "../../canvas/arrow-keys.ts";
import { Refusal } from "../../form/controls/refusal.tsx";
import { endStep } from "../../state/index.ts";
import type { EntrySketch, TableSketch } from "./read-table.ts";
import { nudgedShare, type ShareScale, typedShare } from "./share-scale.ts";
import type { LootEdits } from "./use-loot-edits.ts";

interface ShareBoxProps {
	readonly label: string;
	readonly shareKey: TableSketch["shareKey"];
	readonly entry: EntrySketch;
	readonly scale: ShareScale;
	readonly edits: LootEdits;
}

interface Draft {
	readonly text: string;
	readonly refusal: string | undefined;
	/** The share before the typing began, and the one that it has left. Any other came from elsewhere. */
	readonly before: number | undefined;
	readonly left: number | undefined;
	readonly hasWritten: boolean;
	restore(): void;
}

/** As in the form: each keystroke that leaves a number is an edit, and one that doesn't takes them back. */
export function ShareBox({ label, shareKey, entry, scale, edits }: ShareBoxProps) {
	const value = typeof entry.share === "number" ? entry.share : undefined;
	const [draft, setDraft] = useState<Draft>();
	if (draft && draft.left !== value) setDraft(undefined);
	const merge = `type ${entry.index}`;

	function type(text: string) {
		const { before, restore } = draft ?? {
			before: value,
			restore: edits.rememberShare(entry, merge),
		};
		const typed = typedShare(shareKey, text);
		if (typed.ok) edits.setShare(entry, typed.value, merge);
		else if (draft?.hasWritten) restore();
		const [left, refusal] = typed.ok ? [typed.value, undefined] : [before, typed.message];
		setDraft({ text, refusal, before, left, hasWritten: typed.ok, restore });
	}

	function finish() {
		if (draft) endStep();
		setDraft(undefined);
	}

	function onKeyDown(event: KeyboardEvent) {
		const steps = arrowSteps(event)?.y;
		if (steps && value !== undefined) {
			event.preventDefault();
			type(String(nudgedShare(scale, value, steps)));
		}
		if (event.key === "Escape" && draft?.hasWritten) draft.restore();
		if (event.key === "Escape" || event.key === "Enter") finish();
	}

	const refusal = draft?.text.trim() ? draft.refusal : undefined;
	return (
		<span className="number-box">
			<input
				className="input"
				role="spinbutton"
				inputMode="decimal"
				autoComplete="off"
				aria-label={label}
				aria-valuenow={ariaNumber(value)}
				aria-invalid={refusal !== undefined || value === undefined}
				value={draft?.text ?? value ?? ""}
				onChange={({ target }) => type(target.value)}
				onBlur={finish}
				onKeyDown={onKeyDown}
			/>
			<Refusal message={refusal} />
		</span>
	);
}
