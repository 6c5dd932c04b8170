import type { LegendEntry, Pen, Style } from "../../shared/pen.ts";
import type { Growth } from "../growth.ts";
import { subjectOf } from "../rule-ids.ts";
import { secondsOf, type Turn } from "./season.ts";
import { drawBox, FIGURE_X, isOn, NAME_X, ROW_HEIGHT, steps, type TimeAxis, xOf } from "./sheet.ts";
import type { Life, TripBar } from "./state.ts";
import { lifeOf } from "./timeline.ts";
import { nameIn } from "./wording.ts";

const AWAY: Style = { fill: "blue" };
const HURRIED: Style = { fill: "orange", opacity: 0.5 };
const UNCLAIMED: Style = { stroke: "blue", dashed: true };
const STAMINA: Style = { fill: "brush" };
const LOOT: Style = { fill: "text" };
const BAR_HEIGHT = 13;
/** So that a trip of a minute still shows. */
const NARROWEST_BAR = 1.5;
/** About what a letter takes, to tell whether a name fits its bar. */
const LETTER_WIDTH = 6.5;

export const LIFE_LEGEND: readonly LegendEntry[] = [
	{ label: "Away", mark: "area", style: AWAY },
	{ label: "Cut by hurrying", mark: "area", style: HURRIED },
	{ label: "Unclaimed", mark: "line", style: UNCLAIMED },
	{ label: "Loot, by worth", mark: "dot", style: LOOT },
	{ label: "Stamina", mark: "area", style: STAMINA },
];

/** One minion's row: its trips and their loot, over its stamina. */
export function drawLife(turn: Turn, growth: Growth, axis: TimeAxis, top: number, pen: Pen): void {
	const { id, name } = growth.template;
	const life = lifeOf(turn, id);
	const y = top + ROW_HEIGHT / 2;
	pen.text({ x: NAME_X, y: life ? y - 7 : y }, name, life ? "text" : "guide");
	if (!life) return;

	const barTop = top + 3;
	drawStamina(turn, growth, life, axis, top + ROW_HEIGHT, pen);
	for (const { untilSeconds, savedSeconds } of life.trips) {
		const [left, right] = [xOf(axis, untilSeconds), xOf(axis, untilSeconds + savedSeconds)];
		if (right > left)
			drawBox(pen, { left, right, top: barTop, bottom: barTop + BAR_HEIGHT }, HURRIED);
	}
	for (const bar of life.trips) drawTrip(turn, bar, axis, barTop, pen);
	for (const { claim } of life.trips) {
		if (!claim || !isOn(axis, claim.atSeconds)) continue;
		const radius = Math.min(6, 1 + Math.sqrt(Math.sqrt(Math.max(0, claim.worth))) / 1.5);
		pen.circle({ x: xOf(axis, claim.atSeconds), y: top + BAR_HEIGHT + 9 }, radius, LOOT);
	}
	pen.text({ x: NAME_X, y: y + 7 }, `${life.stamina.at(-1)?.points} stamina`, "guide");
	pen.figure({
		id: subjectOf(id),
		name,
		team: "blue",
		at: { x: FIGURE_X, y },
		radius: 11,
		badge: String(life.levels.at(-1)?.level),
		highlighted: life.levels.at(-1)?.level === growth.template.levelCap,
	});
}

function drawStamina(turn: Turn, growth: Growth, life: Life, axis: TimeAxis, y: number, pen: Pen) {
	const most = Math.max(1, ...growth.levels.map(({ maxStamina }) => maxStamina));
	const height = ROW_HEIGHT - BAR_HEIGHT - 5;
	const marks = life.stamina.map(({ atSeconds, points }) => ({
		x: xOf(axis, atSeconds),
		y: y - (height * points) / most,
	}));
	const right = xOf(axis, secondsOf(turn));
	const left = marks[0]?.x ?? right;
	pen.polygon([{ x: left, y }, ...steps(marks, right), { x: right, y }], STAMINA);
}

function drawTrip(turn: Turn, bar: TripBar, axis: TimeAxis, top: number, pen: Pen): void {
	const y = top + BAR_HEIGHT / 2;
	const left = xOf(axis, bar.fromSeconds);
	const end = xOf(axis, bar.untilSeconds);
	const waitedTo = xOf(axis, bar.claim?.atSeconds ?? secondsOf(turn));
	if (waitedTo > end)
		pen.line(
			[end, waitedTo].map((x) => ({ x, y })),
			UNCLAIMED,
		);
	if (bar.untilSeconds < axis.fromSeconds) return;

	const right = Math.max(end, left + NARROWEST_BAR);
	drawBox(pen, { left, right, top, bottom: top + BAR_HEIGHT }, AWAY);
	const name = nameIn(turn.season.content.adventures, bar.adventure);
	if (name.length * LETTER_WIDTH <= right - left) {
		pen.text({ x: (left + right) / 2, y }, name, "ground");
	}
}
