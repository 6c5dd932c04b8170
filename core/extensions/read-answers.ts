// What a script says of its run, copied into plain data of a size that can be shown.
import type { Command, Dial } from "../../sim/shared/controls.ts";
import type { Inspection, Row, Section } from "../../sim/shared/inspection.ts";
import type { Metrics, Milestone } from "../../sim/shared/simulation.ts";
import type { Citation, Wording } from "../../sim/shared/wording.ts";
import type { Given, Whole } from "./given.ts";
import { TEAMS } from "./read-picture.ts";
import { isRecord } from "./unknown.ts";

/** Of anything that a person is to read through. */
export const MOST_ENTRIES = 200;
const MOST_NAMES = 1000;
const MOST_SECTIONS = 20;

const VERDICTS: Record<NonNullable<Row["verdict"]>, true> = {
	won: true,
	passed: true,
	refused: true,
	untried: true,
};

export function readMetrics(metrics: Given): Metrics {
	const names = metrics.names(MOST_NAMES);
	return Object.fromEntries(names.map((name) => [name, metrics.field(name).number()]));
}

export function readRules(rules: Given): Record<string, string> {
	return Object.fromEntries(rules.names(MOST_NAMES).map((id) => [id, rules.field(id).text()]));
}

/** A citation by itself will do. */
export function readWording(words: Given): Wording {
	if (Array.isArray(words.value)) return words.list(MOST_ENTRIES, readWords);
	const alone = readWords(words);
	return typeof alone === "string" ? alone : [alone];
}

function readWords(words: Given): string | Whole<Citation> {
	if (!isRecord(words.value)) return words.text();
	return { text: words.field("text").text(), address: words.field("address").text() };
}

export function readInspection(inspection: Given): Whole<Inspection> | undefined {
	if (inspection.value === undefined || inspection.value === null) return undefined;
	return {
		name: readWording(inspection.field("name")),
		summary: readWording(inspection.field("summary")),
		sections: inspection.field("sections").list(MOST_SECTIONS, readSection),
	};
}

function readSection(section: Given): Whole<Section> {
	return {
		title: readWording(section.field("title")),
		ranked: section.optional("ranked")?.flag(),
		rows: section.field("rows").list(MOST_ENTRIES, readRow),
	};
}

function readRow(row: Given): Whole<Row> {
	const detail = row.optional("detail");
	return {
		label: readWording(row.field("label")),
		detail: detail && readWording(detail),
		verdict: row.optional("verdict")?.oneOf(VERDICTS),
		figure: row.optional("figure")?.text(),
	};
}

export function readMilestone(milestone: Given): Whole<Milestone> {
	return {
		label: milestone.field("label").text(),
		team: milestone.optional("team")?.oneOf(TEAMS),
		major: milestone.optional("major")?.flag(),
	};
}

export function readCommand(command: Given): Whole<Command> {
	const dial = command.optional("dial");
	return {
		id: command.field("id").text(),
		label: command.field("label").text(),
		group: command.optional("group")?.text(),
		active: command.optional("active")?.flag(),
		unavailable: command.optional("unavailable")?.text(),
		dial: dial && readDial(dial),
	};
}

function readDial(dial: Given): Whole<Dial> {
	const min = dial.field("min").number();
	return {
		value: dial.field("value").number(),
		min,
		max: dial.field("max").number(min),
		step: dial.field("step").positive(),
		unit: dial.optional("unit")?.text(),
	};
}
