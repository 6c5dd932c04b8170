import { type KeyboardEvent, useEffect, useEffectEvent, useState } from "react";
import type { Figure } from "../../../sim/shared/pen.ts";
import { add, direction, scale, type Vector, ZERO } from "../../../sim/shared/vector.ts";

const HEADINGS = new Map<string, Vector>([
	["ArrowLeft", { x: -1, y: 0 }],
	["ArrowRight", { x: 1, y: 0 }],
	["ArrowUp", { x: 0, y: -1 }],
	["ArrowDown", { x: 0, y: 1 }],
]);

// How far ahead it is sent, in its own radii.
const WHILE_HELD = 8;
/** Room to stop in, so that it doesn't overshoot and turn back. */
const ON_RELEASE = 2.5;

/** Held arrow keys keep sending the steered figure a little way ahead of itself. */
export function useArrowSteering(figure: Figure | undefined, steer: (to: Vector) => void) {
	const [held, setHeld] = useState<readonly string[]>([]);

	function send(keys: readonly string[], radii: number) {
		if (!figure || keys.length === 0) return;
		const sum = keys.map((key) => HEADINGS.get(key) ?? ZERO).reduce(add);
		steer(add(figure.at, scale(direction(ZERO, sum), radii * figure.radius)));
	}

	function hold(keys: readonly string[]) {
		if (keys.length > 0) send(keys, WHILE_HELD);
		else send(held, ON_RELEASE);
		setHeld(keys);
	}

	const keepGoing = useEffectEvent((_x?: number, _y?: number) => send(held, WHILE_HELD));
	const { x, y } = figure?.at ?? {};
	useEffect(() => keepGoing(x, y), [x, y]);

	return {
		onKeyDown(event: KeyboardEvent) {
			const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
			if (!figure || modified || !HEADINGS.has(event.key)) return;
			event.preventDefault();
			if (!held.includes(event.key)) hold([...held, event.key]);
		},
		onKeyUp(event: KeyboardEvent) {
			if (held.includes(event.key)) hold(held.filter((key) => key !== event.key));
		},
		onBlur: () => hold([]),
	};
}
