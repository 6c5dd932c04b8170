import type { Point } from "./geometry.ts";

const DIRECTIONS = new Map<string, Point>([
	["ArrowLeft", { x: -1, y: 0 }],
	["ArrowRight", { x: 1, y: 0 }],
	["ArrowUp", { x: 0, y: 1 }],
	["ArrowDown", { x: 0, y: -1 }],
]);

type KeyPress = Pick<KeyboardEvent, "key" | "shiftKey" | "altKey" | "ctrlKey" | "metaKey">;

/** The steps that an arrow key asks for: right and up are positive, and Shift makes ten. */
export function arrowSteps(press: KeyPress): Point | undefined {
	const direction = DIRECTIONS.get(press.key);
	if (!direction || press.altKey || press.ctrlKey || press.metaKey) return undefined;
	const size = press.shiftKey ? 10 : 1;
	return { x: direction.x * size, y: direction.y * size };
}
