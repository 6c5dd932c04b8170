// What `muster.json` and `x-ref`s say of a field follows it.
import { type Path, toPointer, valueAt } from "../json/pointer.ts";
import { child, children, isArray } from "../json/value.ts";
import { PROJECT_FILE } from "../project/project.ts";
import { readReferenceTarget } from "../project/reference-target.ts";
import { type Result, refuse, succeed } from "../result.ts";
import { listed } from "../schema/words.ts";
import { ownSchemas } from "./mentions.ts";
import { chartsReached, isReached, type Reach } from "./reach.ts";
import type { Worksheet } from "./worksheet.ts";

/** `reach` is of the objects that hold the field. With no `to`, the field is being removed. */
export function followInSettings(
	reach: Reach,
	key: string,
	to: string | undefined,
	sheet: Worksheet,
): Result<unknown> {
	const atTop = chartsReached(reach).filter((chart) => isReached(reach, chart, []));
	for (const { collection } of atTop) {
		const { name, id, label } = collection.settings;
		const setting = (step: string) => ["collections", name, step];
		if (typeof id === "object" && id.includes(key)) {
			if (to === undefined) return refuse(`'${key}' is the id of ${name}, so it has to stay.`);
			const isListed = isArray(valueAt(reach.survey.projectFile.value, setting("id")));
			if (isListed) sheet.write(PROJECT_FILE, [...setting("id"), id.indexOf(key)], to);
			else sheet.write(PROJECT_FILE, setting("id"), to === "id" ? undefined : to);
		}
		if (label === key) sheet.write(PROJECT_FILE, setting("label"), to);
		if (label === key && to === undefined)
			sheet.notes.add(`The app will show the records of ${name} by their ids.`);
	}
	moveReferencePlaces(reach, key, sheet, (place, depth) =>
		to === undefined ? undefined : place.with(depth, to),
	);
	const changing = atTop.map(({ collection }) => collection.name);
	for (const { file, path, target } of declaredTargets(reach)) {
		if (target.by !== key || !target.to.some((name) => changing.includes(name))) continue;
		const found = `References find ${listed(target.to, "and")} by '${key}' (in ${file})`;
		if (to === undefined) return refuse(`${found}, so it has to stay.`);
		if (!target.to.every((name) => changing.includes(name)))
			return refuse(`${found}, so it can't be renamed in ${listed(changing, "and")} alone.`);
		sheet.write(file, [...path, "by"], to);
	}
	return succeed(undefined);
}

/** Rewrites each place under `refs` that passes through the field, whose step is at `depth`. */
export function moveReferencePlaces(
	reach: Reach,
	key: string,
	sheet: Worksheet,
	move: (place: readonly string[], depth: number) => readonly string[] | undefined,
): void {
	for (const chart of chartsReached(reach)) {
		const { name, refs } = chart.collection.settings;
		for (const declared of refs) {
			const place = declared.place.map(String);
			const moved = place.reduceRight<readonly string[] | undefined>(
				(now, step, depth) =>
					now && step === key && isReached(reach, chart, place.slice(0, depth))
						? move(now, depth)
						: now,
				place,
			);
			const path = ["collections", name, "refs", toPointer(place)];
			if (!moved) sheet.write(PROJECT_FILE, path, undefined);
			else if (toPointer(moved) !== toPointer(place))
				sheet.edit(PROJECT_FILE, { kind: "rename", path, to: toPointer(moved) });
		}
	}
}

function declaredTargets({ survey }: Reach) {
	const collections = children(child(survey.projectFile.value, "collections"));
	const inProject = collections.flatMap(([name, settings]) =>
		children(child(settings, "refs")).map(([place, value]) => {
			const path: Path = ["collections", name, "refs", place];
			return { file: PROJECT_FILE, path, value };
		}),
	);
	const inSchemas = ownSchemas(survey).map(({ file, path, keywords }) => ({
		file,
		path: [...path, "x-ref"],
		value: keywords.get("x-ref"),
	}));
	return [...inProject, ...inSchemas].flatMap(({ value, ...where }) => {
		const target = readReferenceTarget(value);
		return target ? { ...where, target } : [];
	});
}
