import { createStore } from "zustand/vanilla";
import type { Content } from "../../sim/generated/content.ts";
import type { Controls } from "../../sim/shared/controls.ts";
import type { Vector } from "../../sim/shared/vector.ts";
import type { Frame } from "./run/frame.ts";
import type { Mark } from "./run/marks.ts";
import { paceOf } from "./run/pace.ts";
import type { FrameRequest, Runner } from "./run/runner.ts";

export interface PlaybackState {
	readonly scenario: string | undefined;
	/** What to watch for, in the scenario's own words. */
	readonly description: string | undefined;
	/** Of that scenario. */
	readonly frame: Frame | undefined;
	readonly playing: boolean;
	readonly speed: number;
	readonly seed: number;
	/** The figure whose decisions are shown alone. */
	readonly subject: string | undefined;
	/** The overlays that the designer has switched, by id. */
	readonly overlays: Readonly<Record<string, boolean>>;
	/** The picture of the saved content's run at the same moment, while there is one to show. */
	readonly ghost: readonly Mark[] | undefined;
	/** The moment asked for. `frame` is of an earlier request until the worker answers. */
	readonly seconds: number;
	readonly catchingUp: boolean;
	/** What the simulation threw. */
	readonly failure: string | undefined;
}

/** The page's side of the preview: what the designer wants to see, kept apart from how fast the worker can show it. */
export class Playback {
	readonly store = createStore<PlaybackState>(() => ({
		scenario: undefined,
		description: undefined,
		frame: undefined,
		playing: true,
		speed: 1,
		seed: 1,
		subject: undefined,
		overlays: {},
		ghost: undefined,
		seconds: 0,
		catchingUp: false,
		failure: undefined,
	}));

	private readonly runner: Runner;
	private content: Content | undefined;
	private restart: { forgetInputs: boolean } | undefined;
	private waitingControls: Controls[] = [];
	private outOfDate = false;
	private asking: Promise<void> | undefined;

	constructor(runner: Runner) {
		this.runner = runner;
	}

	/** Another scenario starts from the top, moving. The same one replays to the same moment. */
	show(scenario: string, content: Content): void {
		const isAnother = scenario !== this.state.scenario;
		if (!isAnother && content === this.content) return;
		this.content = content;
		if (isAnother) {
			this.waitingControls = [];
			const fresh = { frame: undefined, subject: undefined, seconds: 0, playing: true };
			this.store.setState({ scenario, ...fresh });
		}
		const description = content.scenarios?.find(({ id }) => id === scenario)?.description;
		this.store.setState({ description });
		this.startAgain(isAnother);
	}

	/** Time has passed on the designer's clock. */
	advance(elapsedSeconds: number): void {
		const { playing, frame, seconds, speed, catchingUp, failure } = this.state;
		if (!playing || !frame || catchingUp || failure !== undefined) return;
		const next = seconds + elapsedSeconds * speed * paceOf(frame.tickSeconds);
		this.store.setState({ seconds: next });
		if (Math.abs(next - secondsOf(frame)) >= frame.tickSeconds / 2) this.refresh();
	}

	togglePlay(): void {
		const { playing, frame } = this.state;
		if (playing) {
			this.pause();
			return;
		}
		if (frame && frame.tick >= frame.lastTick) this.seek(0);
		this.store.setState({ playing: true });
	}

	pause(): void {
		const { playing, frame, seconds } = this.state;
		if (playing) this.update({ playing: false, seconds: frame ? secondsOf(frame) : seconds });
	}

	step(ticks: number): void {
		this.pause();
		const { frame, seconds } = this.state;
		if (!frame) return;
		const end = frame.lastTick * frame.tickSeconds;
		this.seek(Math.min(end, Math.min(end, seconds) + ticks * frame.tickSeconds));
	}

	seek(seconds: number): void {
		// Sums of ticks leave dust, and any time above zero counts as a tick.
		this.update({ seconds: seconds < 1e-9 ? 0 : seconds });
	}

	setSpeed(speed: number): void {
		this.store.setState({ speed });
	}

	setSeed(seed: number): void {
		this.store.setState({ seed });
		this.startAgain(false);
	}

	select(subject: string | undefined): void {
		this.update({ subject });
	}

	showOverlay(id: string, isShown: boolean): void {
		this.update({ overlays: { ...this.state.overlays, [id]: isShown } });
	}

	/** Steering a paused run would show nothing, so it plays. */
	steer(steerTo: Vector): void {
		if (this.waitingControls.at(-1)?.steerTo) this.waitingControls.pop();
		this.waitingControls.push({ steerTo });
		this.update({ playing: true });
	}

	command(command: string, value?: number): void {
		this.waitingControls.push(value === undefined ? { command } : { command, value });
		this.refresh();
	}

	forgetInputs(): void {
		this.waitingControls = [];
		this.startAgain(true);
	}

	/** Resolves once the frame is of all that has been asked for. */
	async settled(): Promise<void> {
		await this.asking;
	}

	private get state(): PlaybackState {
		return this.store.getState();
	}

	private update(change: Partial<PlaybackState>): void {
		this.store.setState(change);
		this.refresh();
	}

	private startAgain(forgetInputs: boolean): void {
		this.restart = { forgetInputs: forgetInputs || this.restart?.forgetInputs === true };
		this.update({ failure: undefined });
	}

	/** One request at a time: whatever changes meanwhile goes into the next, so a drag never queues up replays. */
	private refresh(): void {
		this.outOfDate = true;
		this.asking ??= Promise.resolve().then(async () => {
			while (this.outOfDate) {
				this.outOfDate = false;
				await this.ask();
			}
			this.asking = undefined;
		});
	}

	private async ask(): Promise<void> {
		const { scenario, failure } = this.state;
		if (scenario === undefined || !this.content || failure !== undefined) return;
		const request = this.nextRequest(scenario, this.content);
		try {
			const frame = await this.runner(request);
			if (scenario === this.state.scenario) this.receive(frame);
		} catch (error) {
			if (this.restart) return;
			const message = error instanceof Error ? error.message : String(error);
			this.store.setState({ failure: message, catchingUp: false });
		}
	}

	private nextRequest(scenario: string, content: Content): FrameRequest {
		const { seed, subject, overlays, frame } = this.state;
		const restart = this.restart && { content, scenario, seed, ...this.restart };
		this.restart = undefined;
		const controls = this.waitingControls.shift();
		if (this.waitingControls.length > 0) this.outOfDate = true;
		const input = frame && controls && { atSeconds: secondsOf(frame), controls };
		if (input?.controls.command && frame) {
			// A command shows at once, even paused, and leaves the next one a tick of its own.
			const seconds = Math.max(this.state.seconds, input.atSeconds + frame.tickSeconds);
			this.store.setState({ seconds });
		}
		return { seconds: this.state.seconds, focus: { selected: subject, overlays }, restart, input };
	}

	private receive(frame: Frame | undefined): void {
		if (!frame) {
			this.update({ catchingUp: true });
			return;
		}
		const hasEnded = frame.tick >= frame.lastTick && this.state.seconds >= secondsOf(frame);
		this.store.setState({ frame, catchingUp: false, playing: this.state.playing && !hasEnded });
	}
}

export function secondsOf({ tick, tickSeconds }: Frame): number {
	return tick * tickSeconds;
}
