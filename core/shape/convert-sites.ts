import { isSameLiteral, type Literal } from "../json/literal.ts";
import { isArray } from "../json/value.ts";
import type { Converter } from "./convert.ts";
import type { FieldType } from "./field-type.ts";
import { literalIn, memberSite, type Site } from "./sites.ts";
import type { Worksheet } from "./worksheet.ts";

export interface Conversion {
	/** Of one value, or one entry of a list. */
	readonly convert: Converter;
	readonly type: FieldType;
	readonly keepsNull: boolean;
}

/** Gives a field's value its new type, or asks for a remedy. */
export function convertSite(site: Site, conversion: Conversion, sheet: Worksheet): void {
	const { convert, type, keepsNull } = conversion;
	const converted = (one: Site) => {
		if (one.value === null && keepsNull) return null;
		const { value, nearest } = convert(literalIn(one));
		return value === undefined ? sheet.remedy(one, nearest, convert) : value;
	};
	const put = (one: Site, value: Literal | undefined) => {
		if (!isSameLiteral(value, literalIn(one))) sheet.replace(one, value);
	};
	if (site.value === null && keepsNull) return;
	if (!isArray(site.value)) {
		const value = converted(site);
		put(site, type.isList && value !== undefined ? [value] : value);
		return;
	}
	const entries = site.value.flatMap((_, i) => memberSite(site, i) ?? []);
	const [first, second] = entries;
	if (type.isList) for (const entry of entries) put(entry, converted(entry));
	else if (first && !second) put(site, converted(first));
	else if (first) put(site, sheet.remedy(site, convert(literalIn(first)).value, convert));
	// Without its empty list, a record would have its base's value.
	else put(site, site.record?.base ? sheet.remedy(site, undefined, convert) : undefined);
}
