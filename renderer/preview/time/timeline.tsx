import { useRef } from "react";
import { useStore } from "zustand";
import { toTicks } from "../../../sim/shared/ticks.ts";
import { useSize } from "../../canvas/use-size.ts";
import type { Playback } from "../playback.ts";
import { type Frame, secondsOf } from "../run/frame.ts";
import { formatClock } from "../wording.ts";
import { type Landmark, landmarksNear } from "./landmarks.ts";
import { TimelineMarks } from "./timeline-marks.tsx";
import type { OutlookView } from "./use-outlook.ts";
import { useScrubbing } from "./use-scrubbing.ts";

const HEIGHT = 30;
/** Room for the thumb at either end. */
const INSET = 12;
const REACH_PIXELS = 4;
const MOST_NAMED = 5;

interface TimelineProps {
	readonly playback: Playback;
	readonly frame: Frame;
	readonly outlook: OutlookView;
	readonly landmarks: readonly Landmark[];
}

export function Timeline({ playback, frame, outlook, landmarks }: TimelineProps) {
	const { tickSeconds, lastTick } = frame;
	const { now, spanSeconds, isStale, isBusy } = outlook;
	// The thumb follows the hand, not the worker.
	const asked = useStore(playback.store, ({ seconds }) => toTicks(seconds, tickSeconds));
	const endTick = now?.hasEnded && !isStale ? toTicks(now.seconds, tickSeconds) : lastTick;
	const tick = Math.min(asked, endTick);

	const slider = useRef<HTMLInputElement>(null);
	const [measure, { width }] = useSize();
	const length = Math.max(1, width - 2 * INSET);
	const secondsPerPixel = spanSeconds / length;
	const xOf = (seconds: number) => Math.min(length, seconds / secondsPerPixel);
	const secondsAt = (x: number) =>
		Math.min(toTicks(Math.min(x - INSET, length) * secondsPerPixel, tickSeconds), endTick) *
		tickSeconds;
	const near = (x: number) =>
		landmarksNear(landmarks, (x - INSET) * secondsPerPixel, REACH_PIXELS * secondsPerPixel);
	const { hover, grip } = useScrubbing(playback, {
		secondsAt,
		pressedAt: (x) => near(x)[0]?.seconds ?? secondsAt(x),
	});

	return (
		<div ref={measure} className="timeline" data-busy={isBusy ? "" : undefined}>
			<input
				ref={slider}
				type="range"
				aria-label="Time"
				aria-valuetext={formatClock(secondsOf(frame), tickSeconds)}
				min={0}
				max={endTick}
				value={tick}
				onChange={({ target }) => playback.pauseAt(target.valueAsNumber * tickSeconds)}
				onKeyDown={({ key, repeat }) => key === " " && !repeat && playback.togglePlay()}
			/>
			<svg aria-hidden height={HEIGHT} {...grip} onPointerUp={() => slider.current?.focus()}>
				<g transform={`translate(${INSET} ${HEIGHT / 2})`}>
					<line className="timeline-beyond" x2={length} />
					<line className="timeline-rail" x2={now?.hasEnded ? xOf(now.seconds) : length} />
					<line className="timeline-played" x2={xOf(tick * tickSeconds)} />
					<g className="timeline-marks" data-stale={isStale ? "" : undefined}>
						<TimelineMarks landmarks={landmarks} secondsPerPixel={secondsPerPixel} />
					</g>
					<circle className="timeline-thumb" cx={xOf(tick * tickSeconds)} r={5} />
				</g>
			</svg>
			{hover && (
				<Tip
					share={Math.max(0, Math.min(1, hover.x / width))}
					seconds={secondsAt(hover.x)}
					landmarks={near(hover.x)}
					tickSeconds={tickSeconds}
				/>
			)}
		</div>
	);
}

interface TipProps {
	/** Of the way along. The tip is shifted by as much of its own width, so it never sticks out. */
	readonly share: number;
	readonly seconds: number;
	readonly landmarks: readonly Landmark[];
	readonly tickSeconds: number;
}

function Tip({ share, seconds, landmarks, tickSeconds }: TipProps) {
	const style = { left: `${share * 100}%`, translate: `${-share * 100}%` };
	const unnamed = landmarks.length - MOST_NAMED;
	return (
		<div className="timeline-tip" role="tooltip" style={style}>
			{landmarks.length === 0 && <time>{formatClock(seconds, tickSeconds)}</time>}
			{landmarks.slice(0, MOST_NAMED).map(({ seconds, label, team }, place) => (
				// biome-ignore lint/suspicious/noArrayIndexKey: two may be alike in all else
				<p key={place}>
					<time data-team={team}>{formatClock(seconds, tickSeconds)}</time>
					<span>{label}</span>
				</p>
			))}
			{unnamed > 0 && <p className="muted">and {unnamed} more</p>}
		</div>
	);
}
