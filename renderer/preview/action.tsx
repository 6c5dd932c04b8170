import { useState } from "react";
import { useStore } from "zustand";
import type { Problem } from "../../core/problem.ts";
import { HandsOn } from "./hands/hands-on.tsx";
import { ErrorLink, Notice, WhatFailed } from "./notice.tsx";
import type { Playback } from "./playback.ts";
import { Stage } from "./stage/stage.tsx";
import { Transport } from "./time/transport.tsx";

/** The picture, and the controls under it. */
export function Action({ playback, error }: { playback: Playback; error: Problem | undefined }) {
	const frame = useStore(playback.store, (now) => now.frame);
	const failure = useStore(playback.store, (now) => now.failure);
	const subject = useStore(playback.store, (now) => now.subject);
	const catchingUp = useStore(playback.store, (now) => now.catchingUp);
	const description = useStore(playback.store, (now) => now.description);
	if (!frame) return null;
	return (
		<div className="preview-action">
			{description && <Description text={description} />}
			<div className="preview-picture" aria-busy={catchingUp}>
				<Stage playback={playback} frame={frame} subject={subject} />
				{error && (
					<Notice title="Showing the last good run">
						<ErrorLink error={error} />
					</Notice>
				)}
				{!error && failure !== undefined && (
					<Notice title="The simulation stopped">
						<WhatFailed failure={failure} />
					</Notice>
				)}
				{catchingUp && <p className="preview-aside muted">Catching up…</p>}
				{!catchingUp && !error && !failure && frame.tick >= frame.lastTick && (
					<Ending hash={frame.hash} />
				)}
			</div>
			<Transport playback={playback} frame={frame} />
			<HandsOn playback={playback} frame={frame} />
		</div>
	);
}

function Ending({ hash }: { hash: string }) {
	return (
		<p
			className="preview-aside muted"
			title="The same content, seed and controls end on this hash in muster sim, and in your game"
		>
			Ended on <code>{hash}</code>
		</p>
	);
}

/** A line or two of it, until it is clicked. */
function Description({ text }: { text: string }) {
	const [isWhole, setWhole] = useState(false);
	return (
		<button
			type="button"
			className="preview-description muted"
			aria-expanded={isWhole}
			onClick={() => setWhole(!isWhole)}
		>
			<span>{text}</span>
		</button>
	);
}
