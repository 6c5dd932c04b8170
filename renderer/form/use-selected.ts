import { useState } from "react";
import { type Path, startsWith, toPointer } from "../../core/json/pointer.ts";
import { select, useSelection } from "../state/index.ts";

/** The steps from `path` to the selection: none if it is at `path`, undefined if it is elsewhere. */
export function useSelectedWithin(path: Path): Path | undefined {
	const selected = useSelection().path;
	return selected && startsWith(selected, path) ? selected.slice(path.length) : undefined;
}

/** The attributes of the row or cell for `path`. */
export function usePlace(path: Path) {
	const selected = useSelectedWithin(path)?.length === 0;
	return { "data-pointer": toPointer(path), "data-selected": selected || undefined };
}

/**
 * State that the designer sets, and that each new selection may overrule so as to be seen:
 * `follow` gives the state that would show the selection, or undefined to leave it be.
 */
export function useFollowingState<State>(initial: State, follow: State | undefined) {
	const selection = useSelection();
	const [state, setState] = useState(follow ?? initial);
	const [followed, setFollowed] = useState({ selection, follow });
	if (followed.selection !== selection || followed.follow !== follow) {
		setFollowed({ selection, follow });
		if (follow !== undefined) setState(follow);
	}
	return [state, setState] as const;
}

/** For a change of view that takes away the button which made it: the keyboard goes on from `path`. */
export function refocus(path: Path): void {
	select(path, "shell", true);
}
