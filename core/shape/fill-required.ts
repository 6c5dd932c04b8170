import type { ContentRecord } from "../compile/compilation.ts";
import { originOf } from "../compile/origin.ts";
import type { Literal } from "../json/literal.ts";
import { type Path, valueAt } from "../json/pointer.ts";
import { child, isObject, type Json } from "../json/value.ts";
import { Examiner } from "../schema/validate/examiner.ts";
import { chartsReached, type Reach } from "./reach.ts";
import { names } from "./read-field.ts";
import { searchValue, spotOfRecord } from "./sites.ts";
import { ROLE, type Spot } from "./spot.ts";
import type { Worksheet } from "./worksheet.ts";

/** Validation does not see defaults, so a required field's is written wherever there is no value. */
export function fillRequired(reach: Reach, key: string, value: Literal, sheet: Worksheet): void {
	const examiner = new Examiner();
	// A field of one branch of a union is not for values that take another.
	const belongsIn = (holder: Json, spot: Spot) =>
		spot.surely(ROLE.always).some(names(key)) ||
		spot.describers.filter(names(key)).some((owner) => examiner.fits(owner, holder));
	for (const chart of chartsReached(reach)) {
		for (const record of chart.collection.parts.flatMap(({ records }) => records)) {
			const root = spotOfRecord(chart, record);
			if (!root || record.abstract) continue;
			searchValue(reach, root, record.value, chart === reach.chart, (path, holder, spot) => {
				if (isObject(holder) && child(holder, key) === undefined && belongsIn(holder, spot))
					sheet.fillIn(furthestHolder(record, path), [...path, key], value);
			});
		}
	}
}

/** The oldest base that has the object, so that its heirs inherit the value. Lists are not merged. */
function furthestHolder(record: ContentRecord, path: Path): ContentRecord {
	const origin = originOf(record, path);
	const isMerged = path.every((step) => typeof step === "string");
	const { base } = origin;
	return base && isMerged && isObject(valueAt(base.value, path))
		? furthestHolder(base, path)
		: origin;
}
