import {
	ChevronsLeft,
	ChevronsRight,
	Pause,
	Play,
	SkipBack,
	StepBack,
	StepForward,
} from "lucide-react";
import { type MouseEvent, memo, useMemo } from "react";
import { useStore } from "zustand";
import { IconButton } from "../../controls/button.tsx";
import { Select } from "../../controls/select.tsx";
import type { Playback } from "../playback.ts";
import { type Frame, secondsOf } from "../run/frame.ts";
import { formatClock } from "../wording.ts";
import { type Landmark, landmarksOf, milestoneBeside } from "./landmarks.ts";
import { PauseOn } from "./pause-on.tsx";
import { PartingNote, PauseNote } from "./time-notes.tsx";
import { Timeline } from "./timeline.tsx";
import { useOutlook } from "./use-outlook.ts";
import "./time.css";

const SPEEDS = [
	{ value: "0.25", label: "¼×" },
	{ value: "0.5", label: "½×" },
	...["1", "2", "4", "8", "16", "32", "64"].map((value) => ({ value, label: `${value}×` })),
];

export function Transport({ playback, frame }: { playback: Playback; frame: Frame }) {
	const outlook = useOutlook(playback, frame);
	const { now, parting } = outlook;
	const inputs = useStore(playback.store, (state) => state.inputs);
	const recording = useStore(playback.store, ({ plans }) => plans?.now.scenario.recording);
	const landmarks = useMemo(() => {
		const [milestones, recorded] = [now?.milestones ?? [], recording?.inputs ?? []];
		return landmarksOf({ milestones, parting, inputs, recorded, deeds: now?.deeds });
	}, [now, parting, inputs, recording]);
	return (
		<div className="preview-transport">
			<Timeline playback={playback} frame={frame} outlook={outlook} landmarks={landmarks} />
			<div className="transport-buttons">
				<Buttons playback={playback} landmarks={landmarks} />
				<PauseOn playback={playback} />
				<time className="preview-clock">{formatClock(secondsOf(frame), frame.tickSeconds)}</time>
			</div>
			<PauseNote playback={playback} frame={frame} outlook={outlook} />
			<PartingNote playback={playback} frame={frame} outlook={outlook} />
		</div>
	);
}

interface ButtonsProps {
	readonly playback: Playback;
	readonly landmarks: readonly Landmark[];
}

const Buttons = memo(function Buttons({ playback, landmarks }: ButtonsProps) {
	const playing = useStore(playback.store, (state) => state.playing);
	const speed = useStore(playback.store, (state) => state.speed);
	return (
		<>
			<IconButton icon={SkipBack} label="Back to the start" onClick={() => playback.seek(0)} />
			<MilestoneButton playback={playback} landmarks={landmarks} direction={-1} />
			<IconButton icon={StepBack} label="Step back" onClick={() => playback.step(-1)} />
			<IconButton
				icon={playing ? Pause : Play}
				label={playing ? "Pause" : "Play"}
				onClick={() => playback.togglePlay()}
			/>
			<IconButton icon={StepForward} label="Step forward" onClick={() => playback.step(1)} />
			<MilestoneButton playback={playback} landmarks={landmarks} direction={1} />
			<Select
				label="Speed"
				value={String(speed)}
				options={SPEEDS}
				onChange={(value) => playback.setSpeed(Number(value))}
			/>
		</>
	);
});

function MilestoneButton({ playback, landmarks, direction }: ButtonsProps & { direction: 1 | -1 }) {
	const hasOne = useStore(
		playback.store,
		({ seconds }) => milestoneBeside(landmarks, seconds, direction) !== undefined,
	);
	function go({ shiftKey }: MouseEvent) {
		const { seconds } = playback.store.getState();
		const milestone = milestoneBeside(landmarks, seconds, direction, shiftKey);
		if (milestone) playback.pauseAt(milestone.seconds);
	}
	return (
		<IconButton
			icon={direction > 0 ? ChevronsRight : ChevronsLeft}
			label={direction > 0 ? "Next milestone" : "Previous milestone"}
			shortcut="Shift: major ones"
			disabled={!hasOne}
			onClick={go}
		/>
	);
}
