import { Pause, Play, SkipBack, StepBack, StepForward } from "lucide-react";
import { useStore } from "zustand";
import { IconButton } from "../../controls/button.tsx";
import { Select } from "../../controls/select.tsx";
import { type Playback, secondsOf } from "../playback.ts";
import type { Frame } from "../run/frame.ts";
import { formatClock } from "../wording.ts";

const SPEEDS = [
	{ value: "0.25", label: "¼×" },
	{ value: "0.5", label: "½×" },
	...["1", "2", "4", "8", "16"].map((value) => ({ value, label: `${value}×` })),
];

export function Transport({ playback, frame }: { playback: Playback; frame: Frame }) {
	const playing = useStore(playback.store, (state) => state.playing);
	const speed = useStore(playback.store, (state) => state.speed);
	// The thumb follows the hand, not the worker.
	const tick = useStore(playback.store, (state) => Math.round(state.seconds / frame.tickSeconds));
	const clock = formatClock(secondsOf(frame), frame.tickSeconds);
	return (
		<div className="preview-transport">
			<IconButton icon={SkipBack} label="Back to the start" onClick={() => playback.seek(0)} />
			<IconButton icon={StepBack} label="Step back" onClick={() => playback.step(-1)} />
			<IconButton
				icon={playing ? Pause : Play}
				label={playing ? "Pause" : "Play"}
				onClick={() => playback.togglePlay()}
			/>
			<IconButton icon={StepForward} label="Step forward" onClick={() => playback.step(1)} />
			<Select
				label="Speed"
				value={String(speed)}
				options={SPEEDS}
				onChange={(value) => playback.setSpeed(Number(value))}
			/>
			<input
				type="range"
				aria-label="Time"
				aria-valuetext={clock}
				min={0}
				max={frame.lastTick}
				value={Math.min(tick, frame.lastTick)}
				onChange={({ target }) => {
					playback.pause();
					playback.seek(target.valueAsNumber * frame.tickSeconds);
				}}
			/>
			<time className="preview-clock">{clock}</time>
		</div>
	);
}
