import { useState } from "react";
import type { Command, Dial } from "../../../sim/shared/controls.ts";
import { formatNumber } from "../../canvas/format-number.ts";
import type { Playback } from "../playback.ts";

interface DialControlProps {
	readonly playback: Playback;
	readonly command: Command;
	readonly dial: Dial;
}

/** One command is given when the hand lets go: each takes a tick, and a drag would give dozens. */
export function DialControl({ playback, command, dial }: DialControlProps) {
	const { min, max, step, unit } = dial;
	const [held, setHeld] = useState<number>();
	const value = held ?? dial.value;
	const words = [formatNumber(value), unit].join(unit === "%" ? "" : " ").trim();

	async function letGo() {
		if (held === undefined) return;
		playback.command(command.id, held);
		await playback.settled();
		setHeld((latest) => (latest === held ? undefined : latest));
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
				onChange={({ target }) => setHeld(target.valueAsNumber)}
				onPointerUp={letGo}
				onKeyUp={letGo}
				onBlur={letGo}
			/>
			<span>{words}</span>
		</label>
	);
}
