// An agent's batch as a row of signs beneath it. Strides are too short to be told apart on the ground.
import type { Ink } from "../../shared/pen.ts";
import { clamp, type Vector } from "../../shared/vector.ts";
import { profileOf } from "../setup.ts";
import type { ArenaAction } from "../state.ts";
import { actionInWords } from "../words/actions.ts";
import type { Sketch } from "./intentions.ts";
import { box, diamond, star, triangle } from "./shapes.ts";

const SIGNS_IN_A_ROW = 10;
/** So that a sign is about as many pixels wide in any arena, when all of it is on show. */
const SIGNS_DOWN_THE_ARENA = { picked: 17, other: 30 };
const WIDEST_PICTURE = 1.8;

const SHAPES: Readonly<Record<ArenaAction["kind"], (at: Vector, half: number) => Vector[]>> = {
	move: (at, half) => triangle(at, 0.8 * half),
	attack: (at, half) => star(at, 1.1 * half),
	collect: (at, half) => diamond(at, 0.75 * half),
	stay: (at, half) => box(at, 0.7 * half, 0.25 * half),
};

export function drawBatchStrip({ agent, setup, pen, isPicked }: Sketch): void {
	const { taken, missed, batch, team } = agent;
	const actions = [...taken, ...batch];
	if (actions.length === 0) return;
	const { width, height } = setup.arena;
	const signs = SIGNS_DOWN_THE_ARENA[isPicked ? "picked" : "other"];
	const pitch = Math.max(height, width / WIDEST_PICTURE) / signs;
	const columns = Math.min(actions.length, SIGNS_IN_A_ROW);
	const rows = Math.floor((actions.length - 1) / columns) + 1;
	const half = { x: (pitch * (columns + 0.4)) / 2, y: (pitch * (rows + 0.3)) / 2 };
	const { radius, visionRange } = profileOf(agent, setup).stats;
	// The picked agent's lies beyond what it sees, where there is room, so as not to cover what it acts on.
	const clear = isPicked ? Math.min(visionRange, height / 2 - 2 * half.y) : 0;
	const drop = Math.max(radius + pitch, clear + pitch / 4) + half.y;
	const middle = {
		x: clamp(agent.at.x, Math.min(half.x, width / 2), Math.max(width - half.x, width / 2)),
		y: agent.at.y + (agent.at.y + drop + half.y > height ? -drop : drop),
	};

	pen.polygon(box(middle, half.x, half.y), { fill: "ground", stroke: "marking", opacity: 0.9 });
	for (const [n, action] of actions.entries()) {
		const at = {
			x: middle.x + pitch * ((n % columns) - (columns - 1) / 2),
			y: middle.y + pitch * (Math.floor(n / columns) - (rows - 1) / 2),
		};
		const fate = n >= taken.length ? "to come" : missed.includes(n) ? "missed" : "done";
		const ink: Ink =
			action.kind === "attack" ? team : action.kind === "collect" ? "highlight" : "text";
		pen.polygon(SHAPES[action.kind](at, 0.38 * pitch), {
			...(fate === "missed" ? { stroke: ink } : { fill: ink }),
			opacity: fate === "to come" ? 1 : fate === "missed" ? 0.7 : 0.3,
			tip: `${n + 1}. ${actionInWords(action)}: ${fate}`,
		});
	}
}
