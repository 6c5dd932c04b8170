import type { LegendEntry, Pen, Style } from "../../shared/pen.ts";
import { DAY, HOUR } from "../clock.ts";
import { PLAYER } from "../rule-ids.ts";
import { drawLife, LIFE_LEGEND } from "./draw-life.ts";
import { secondsOf, type Turn } from "./season.ts";
import {
	axisInView,
	drawBox,
	drawUpright,
	FIGURE_X,
	isOn,
	LEFT,
	LEVELS_HEIGHT,
	levelsTop,
	MINIONS_TOP,
	NAME_X,
	PLAYER_TOP,
	ROW_HEIGHT,
	steps,
	type TimeAxis,
	WIDTH,
	xOf,
} from "./sheet.ts";
import { worthOf } from "./timeline.ts";
import { amountText, dayText, listText, nameIn, timeText } from "./wording.ts";

const LOGGED_IN: Style = { fill: "guide", opacity: 0.25 };
const WRITE: Style = { stroke: "text" };
const REFRESH: Style = { fill: "highlight" };
const REFUSAL: Style = { stroke: "orange", strokePixels: 1.5 };
const GRID: Style = { stroke: "marking", opacity: 0.6 };
const PRESENT: Style = { stroke: "highlight", strokePixels: 1.5 };
const GRID_SECONDS = [HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY, 2 * DAY];
const MOST_GRID_LINES = 7;
const MOST_NAMES = 3;

export const LEGEND: readonly LegendEntry[] = [
	...LIFE_LEGEND,
	{ label: "Logged in", mark: "area", style: LOGGED_IN },
	{ label: "Store write", mark: "line", style: WRITE },
	{ label: "New offers", mark: "dot", style: REFRESH },
	{ label: "Refused", mark: "ring", style: REFUSAL },
];

export function drawSeason(turn: Turn, pen: Pen): void {
	const axis = axisInView(turn);
	const bottom = MINIONS_TOP + turn.season.roster.size * ROW_HEIGHT;
	drawBox(pen, { left: LEFT, right: WIDTH, top: PLAYER_TOP, bottom }, { fill: "ground" });
	drawGrid(axis, bottom, pen);
	drawPlayer(turn, axis, bottom, pen);
	for (const [row, growth] of [...turn.season.roster.values()].entries()) {
		const top = MINIONS_TOP + row * ROW_HEIGHT;
		pen.line(
			[LEFT, WIDTH].map((x) => ({ x, y: top })),
			GRID,
		);
		drawLife(turn, growth, axis, top, pen);
	}
	drawUpright(pen, xOf(axis, secondsOf(turn)), PLAYER_TOP, bottom, PRESENT);
	drawLevels(turn, axis, pen);
	drawCaptions(turn, pen);
}

function drawGrid(axis: TimeAxis, bottom: number, pen: Pen): void {
	const shown = axis.untilSeconds - axis.fromSeconds;
	const every = GRID_SECONDS.find((seconds) => shown <= seconds * MOST_GRID_LINES) ?? 7 * DAY;
	for (let at = Math.floor(axis.fromSeconds / every) * every; at < axis.untilSeconds; at += every) {
		if (!isOn(axis, at)) continue;
		const x = xOf(axis, at);
		drawUpright(pen, x, PLAYER_TOP, bottom, GRID);
		pen.text({ x, y: PLAYER_TOP - 9 }, at % DAY === 0 ? dayText(at) : timeText(at), "guide");
	}
}

function drawPlayer({ state }: Turn, axis: TimeAxis, bottom: number, pen: Pen): void {
	const { session, timeline } = state;
	const top = PLAYER_TOP;
	for (const { fromSeconds, untilSeconds } of timeline.sessions) {
		const [left, right] = [xOf(axis, fromSeconds), xOf(axis, untilSeconds)];
		drawBox(pen, { left, right, top, bottom }, LOGGED_IN);
	}
	for (const { atSeconds, isRefresh } of timeline.writes) {
		if (!isOn(axis, atSeconds)) continue;
		const x = xOf(axis, atSeconds);
		drawUpright(pen, x, top + 15, top + 25, WRITE);
		if (isRefresh) pen.circle({ x, y: top + 7 }, 3, REFRESH);
	}
	for (const { atSeconds } of timeline.refusals) {
		if (isOn(axis, atSeconds)) pen.circle({ x: xOf(axis, atSeconds), y: top + 7 }, 4.5, REFUSAL);
	}
	const y = top + 13;
	pen.text({ x: NAME_X, y }, session ? "Online" : "Offline", session ? "text" : "guide");
	pen.figure({
		id: PLAYER,
		name: "The player",
		team: "orange",
		at: { x: FIGURE_X, y },
		radius: 10,
		badge: session ? String(session.character) : "",
		faded: !session,
	});
}

/** The whole run, with the part in view marked on it. */
function drawLevels(turn: Turn, inView: TimeAxis, pen: Pen): void {
	const { season, state } = turn;
	const axis = { fromSeconds: 0, untilSeconds: season.seconds };
	const top = levelsTop(season);
	const bottom = top + LEVELS_HEIGHT;
	const cap = Math.max(...[...season.roster.values()].map(({ template }) => template.levelCap));
	const [left, right] = [xOf(axis, inView.fromSeconds), xOf(axis, inView.untilSeconds)];
	drawBox(pen, { left: LEFT, right: WIDTH, top, bottom }, { fill: "ground" });
	drawBox(pen, { left, right, top, bottom }, { stroke: "marking" });
	for (const { levels } of state.timeline.lives) {
		const marks = levels.map(({ atSeconds, level }) => ({
			x: xOf(axis, atSeconds),
			y: bottom - (LEVELS_HEIGHT * level) / cap,
		}));
		pen.line(steps(marks, xOf(axis, secondsOf(turn))), { stroke: "blue", strokePixels: 1.5 });
	}
	pen.text({ x: LEFT / 2, y: top + 20 }, `Levels, to ${cap}`, "text");
	pen.text({ x: LEFT / 2, y: top + 36 }, `over ${amountText(season.seconds / DAY)} d`, "guide");
}

function drawCaptions(turn: Turn, pen: Pen): void {
	const { season, state } = turn;
	const now = secondsOf(turn);
	const { loot, spent } = state.tally;
	const x = WIDTH / 2;
	const offers = state.record.offers.map((id) => nameIn(season.content.adventures, id));
	pen.text({ x, y: 4 }, `${dayText(now)}, ${timeText(now)}`, "text");
	pen.text({ x, y: 21 }, `On offer: ${shortList(offers)}`, "guide");

	const piles = loot
		.toSorted((a, b) => worthOf(season, [b]) - worthOf(season, [a]))
		.map(({ item, quantity }) => `${quantity} × ${nameIn(season.content.items, item)}`);
	const y = levelsTop(season) + LEVELS_HEIGHT + 14;
	pen.text({ x, y }, `Loot worth ${amountText(worthOf(season, loot))}, ${spent} spent`, "text");
	if (piles.length > 0) pen.text({ x, y: y + 17 }, shortList(piles), "guide");
}

function shortList(names: readonly string[]): string {
	const more = names.length - MOST_NAMES;
	return listText(more > 0 ? [...names.slice(0, MOST_NAMES), `${more} more`] : names);
}
