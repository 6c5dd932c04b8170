import { type ComponentProps, type KeyboardEvent, useState } from "react";
import type { Result } from "../../../core/result.ts";
import { Refusal } from "./refusal.tsx";

interface WholeTextProps<Value> extends ComponentProps<"textarea"> {
	readonly text: string;
	read(text: string): Result<Value>;
	onDone(value: Value): void;
	/** The typing is over, whether or not it was taken. */
	onLeave?(): void;
}

/** A text box that is taken on Enter or on leaving it, for text whose prefixes mean something else. */
export function WholeTextBox<Value>(props: WholeTextProps<Value>) {
	const { text, read, onDone, onLeave, className = "", ...rest } = props;
	const [draft, setDraft] = useState<string>();
	const typed = draft === undefined || draft === text ? undefined : read(draft);
	const refusal = typed?.ok === false ? typed.message : undefined;

	function leave() {
		setDraft(undefined);
		onLeave?.();
	}

	function finish() {
		if (typed?.ok) onDone(typed.value);
		leave();
	}

	function onKeyDown(event: KeyboardEvent) {
		if (event.nativeEvent.isComposing) return;
		if (event.key === "Escape") leave();
		if (event.key !== "Enter" || event.shiftKey) return;
		event.preventDefault();
		if (refusal === undefined) finish();
	}

	return (
		<span className="whole-text">
			<textarea
				{...rest}
				{...(refusal !== undefined && { "aria-invalid": true })}
				className={`input text-box ${className}`}
				rows={1}
				spellCheck={false}
				value={draft ?? text}
				// What is not in the record yet is not in its history either.
				data-own-undo={typed && ""}
				onChange={({ target }) => setDraft(target.value)}
				onBlur={finish}
				onKeyDown={onKeyDown}
			/>
			<Refusal message={refusal} />
		</span>
	);
}
