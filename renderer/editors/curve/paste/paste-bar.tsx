import { useId, useMemo, useState } from "react";
import { Button } from "../../../controls/button.tsx";
import { ProposalBar, type ProposalProps, replacing } from "../proposal-bar.tsx";
import { doubtAmong } from "./doubt.ts";
import { pastedPoints } from "./pasted-points.ts";
import { readingsOf } from "./readings.ts";

/** The pasted cells stay editable, so that a bad one can be mended where it stands. */
export function PasteBar({ pasted, curve, edits, onClose }: ProposalProps & { pasted: string }) {
	const messageId = useId();
	const [{ text, answer }, setDraft] = useState<{ text: string; answer?: number }>({
		text: pasted,
	});
	const readings = useMemo(() => readingsOf(text), [text]);
	const doubt = readings.ok ? doubtAmong(readings.value) : undefined;
	const choice = doubt ? answer : 0;
	const outcome = useMemo(() => {
		if (text.trim() === "") return undefined;
		if (!readings.ok) return readings;
		const reading = choice === undefined ? undefined : readings.value[choice];
		return reading && pastedPoints(reading, curve);
	}, [text, readings, choice, curve]);
	const points = outcome?.ok ? outcome.value.points : undefined;

	return (
		<ProposalBar
			name="Paste from a spreadsheet"
			className="curve-paste"
			action="Replace points"
			points={points}
			onApply={(applied) => edits.replace(applied, "Paste points")}
			onClose={onClose}
		>
			<textarea
				className="input"
				aria-label="Cells"
				aria-describedby={messageId}
				aria-invalid={outcome?.ok === false}
				placeholder="Paste here"
				wrap="off"
				spellCheck={false}
				data-own-undo
				value={text}
				onChange={({ target }) => setDraft({ text: target.value })}
			/>
			<div className="curve-proposal-message" id={messageId} role="status">
				{outcome?.ok && (
					<p>
						{replacing(curve, outcome.value.points)}{" "}
						<span className="muted">{outcome.value.notes.join(" ")}</span>
					</p>
				)}
				{outcome?.ok === false && <p className="chart-trouble">{outcome.message}</p>}
				{!outcome && (
					<p className={doubt ? "curve-warning" : "muted"}>
						{doubt?.question ??
							"Copy a spreadsheet's column of values, or two columns: x, then the values. Rows and headings are fine."}
					</p>
				)}
				{doubt && (
					<p className="curve-answers">
						{doubt.answers.map((label, i) => (
							<Button
								key={label}
								aria-pressed={i === answer}
								onClick={() => setDraft({ text, answer: i })}
							>
								{label}
							</Button>
						))}
					</p>
				)}
			</div>
		</ProposalBar>
	);
}
