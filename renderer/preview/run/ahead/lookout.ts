import { type Course, CourseFeed, isSameCourse } from "../course.ts";
import { OneAtATime } from "../one-at-a-time.ts";
import { courseOf, type PlaybackState, type PlaybackStore } from "../state.ts";
import type { Surveyor } from "./surveyor.ts";

/** During a drag the machine is left to the picture. */
export const QUIET_MILLISECONDS = 250;
const SLICES_BETWEEN_REPORTS = 10;

/** The page's side of playing ahead: keeps the store's outlook up with the run, whenever that is left alone. */
export class Lookout {
	private readonly store: PlaybackStore;
	private readonly surveyor: Surveyor;
	private readonly feeds = { now: new CourseFeed(), saved: new CourseFeed() };
	private readonly turns = new OneAtATime(() => this.survey());
	private waiting: ReturnType<typeof setTimeout> | undefined;

	constructor(store: PlaybackStore, surveyor: Surveyor) {
		this.store = store;
		this.surveyor = surveyor;
		store.subscribe((now, before) => {
			const hasFirstFrame = now.frame && !before.frame;
			if (hasFirstFrame || !runsAlike(now, before)) this.waitForQuiet();
		});
	}

	private waitForQuiet(): void {
		clearTimeout(this.waiting);
		this.waiting = setTimeout(() => this.turns.request(), QUIET_MILLISECONDS);
		this.store.setState({ isOutlookStale: true });
	}

	private async survey(): Promise<void> {
		const state = this.store.getState();
		// A saved script that fails or hangs must not cost the edited run its timeline.
		const saved = courseOf(state, "saved");
		const isDone = (saved && (await this.follow(state, saved))) || (await this.follow(state));
		if (isDone || !runsAlike(state, this.store.getState())) return;
		const { outlook, isOutlookStale } = this.store.getState();
		const soFar = outlook && !isOutlookStale ? { ...outlook, isComplete: true } : undefined;
		this.store.setState({ outlook: soFar, isOutlookStale: false });
	}

	/** Until there is no more to play, or the run changes. Returns false if the worker failed. */
	private async follow(state: PlaybackState, saved?: Course): Promise<boolean> {
		const now = courseOf(state, "now");
		const isWanted = () => runsAlike(state, this.store.getState());
		try {
			for (let slice = 1; now && state.frame && isWanted(); slice++) {
				const outlook = await this.surveyor({
					now: this.feeds.now.next(now),
					saved: saved && this.feeds.saved.next(saved),
					// An old timeline that is whole reads better than a new one that has only begun.
					wantsProgress: !state.outlook?.isComplete && slice % SLICES_BETWEEN_REPORTS === 0,
				});
				if (outlook && isWanted()) this.store.setState({ outlook, isOutlookStale: false });
				if (outlook?.isComplete) break;
			}
			return true;
		} catch {
			this.feeds.now.forget();
			this.feeds.saved.forget();
			return false;
		}
	}
}

function runsAlike(a: PlaybackState, b: PlaybackState): boolean {
	return (
		isSameCourse(courseOf(a, "now"), courseOf(b, "now")) &&
		isSameCourse(courseOf(a, "saved"), courseOf(b, "saved"))
	);
}
