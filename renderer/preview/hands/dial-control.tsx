import { useState } from "react";
import type { Command, Dial } from "../../../sim/shared/controls.ts";
import type { Playback } from "../playback.ts";
import { dialInWords } from "../wording.ts";

interface DialControlProps {
	readonly playback: Playback;
	readonly command: Command;
	readonly dial: Dial;
}

export function DialControl({ playback, command, dial }: DialControlProps) {
	const { min, max, step, unit } = dial;
	const [held, setHeld] = useState<number>();
	const value = held ?? dial.value;
	const words = dialInWords(value, unit);

	/** The thumb follows the hand, not the worker. */
	async function turn(to: number) {
		setHeld(to);
		playback.command(command.id, to);
		await playback.settled();
		setHeld((latest) => (latest === to ? undefined : latest));
	}

	return (
		<label className="hands-dial" title={command.unavailable}>
			<span className="muted">{command.label}</span>
			<input
				type="range"
				aria-label={command.label}
				aria-valuetext={words}
				disabled={command.unavailable !== undefined}
				{...{ min, max, step, value }}
				onChange={({ target }) => turn(target.valueAsNumber)}
			/>
			<span>{words}</span>
		</label>
	);
}
