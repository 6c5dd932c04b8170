import { CircleAlert } from "lucide-react";
import { useLayoutEffect, useState } from "react";
import { useStore } from "zustand";
import type { Problem } from "../../core/problem.ts";
import { useSize } from "../canvas/use-size.ts";
import type { ScenarioView } from "../compiler/views.ts";
import { EmptyState } from "../controls/empty-state.tsx";
import { Pane, Split } from "../shell/split.tsx";
import { HandsOn } from "./hands/hands-on.tsx";
import { ErrorLink, Notice } from "./notice.tsx";
import { ScriptLink } from "./own-code/script-link.tsx";
import { usePlans } from "./own-code/use-plans.ts";
import type { Playback } from "./playback.ts";
import { Readout } from "./readout.tsx";
import type { Failure } from "./run/state.ts";
import { Stage } from "./stage/stage.tsx";
import { Transport } from "./time/transport.tsx";
import { useClock } from "./use-playback.ts";

/** From this width, in pixels, the readout stands beside the picture. */
const WIDE = 900;

interface RunProps {
	readonly playback: Playback;
	readonly scenario: ScenarioView;
}

export function RunView({ playback, scenario: { id, errors } }: RunProps) {
	const [error] = errors;
	const frame = useStore(playback.store, (now) => (now.scenario === id ? now.frame : undefined));
	const failure = useStore(playback.store, (now) =>
		now.scenario === id ? now.failure : undefined,
	);
	const playing = useStore(playback.store, (now) => now.playing);
	const subject = useStore(playback.store, (now) => now.subject);
	const catchingUp = useStore(playback.store, (now) => now.catchingUp);
	const description = useStore(playback.store, (now) => now.description);

	const [measure, { width }] = useSize();
	const isWide = width >= WIDE;

	const { now, saved } = usePlans(id);
	useLayoutEffect(() => {
		if (now) playback.show({ now, saved });
	}, [playback, now, saved]);
	useClock(playback, playing && frame !== undefined);

	if (!frame) return <CannotStart error={error} failure={failure} />;
	return (
		<div
			ref={measure}
			className="preview-run"
			data-scenario={id}
			data-tick={frame.tick}
			data-hash={frame.hash}
			data-stale={error || failure !== undefined ? "" : undefined}
		>
			<Split
				key={String(isWide)}
				name={isWide ? "preview-across" : "preview-down"}
				orientation={isWide ? "horizontal" : "vertical"}
			>
				<Pane id="action" minSize={isWide ? 400 : 260}>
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
							{catchingUp && <p className="preview-catching-up muted">Catching up…</p>}
						</div>
						<Transport playback={playback} frame={frame} />
						<HandsOn playback={playback} frame={frame} />
					</div>
				</Pane>
				<Pane
					id="readout"
					defaultSize={isWide ? 460 : "32"}
					minSize={isWide ? 300 : 40}
					divider="Resize the readout"
				>
					<Readout playback={playback} frame={frame} subject={subject} />
				</Pane>
			</Split>
		</div>
	);
}

/** Two lines of it, until it is clicked. */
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

function CannotStart({ error, failure }: { error?: Problem; failure?: Failure }) {
	if (!error && failure === undefined) return null;
	return (
		<EmptyState icon={CircleAlert} title="This scenario can't be played yet">
			{error ? <ErrorLink error={error} /> : failure && <WhatFailed failure={failure} />}
		</EmptyState>
	);
}

function WhatFailed({ failure: { message, problem } }: { failure: Failure }) {
	return (
		<>
			{message} {problem && <ScriptLink problem={problem} />}
		</>
	);
}
