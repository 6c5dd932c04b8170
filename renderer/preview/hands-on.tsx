import { Eraser } from "lucide-react";
import { Button, IconButton } from "../controls/button.tsx";
import type { Playback } from "./playback.ts";
import type { Frame } from "./run/frame.ts";

/** What the designer can do to a run while it plays. */
export function HandsOn({ playback, frame }: { playback: Playback; frame: Frame }) {
	if (!frame.steerable && frame.commands.length === 0) return null;
	return (
		<div className="preview-hands-on">
			<div className="preview-hint">
				<p className="muted">
					{frame.steerable
						? "To steer, click the ground, drag the ringed figure or use the arrow keys."
						: "Take a hand yourself:"}
				</p>
				<IconButton
					icon={Eraser}
					label="Forget my controls"
					disabled={!frame.hasInputs}
					onClick={() => playback.forgetInputs()}
				/>
			</div>
			{frame.commands.map(({ id, label }) => (
				<Button
					key={id}
					disabled={frame.tick >= frame.lastTick}
					onClick={() => playback.command(id)}
				>
					{label}
				</Button>
			))}
		</div>
	);
}
