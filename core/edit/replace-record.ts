import type { Compilation, ContentRecord } from "../compile/compilation.ts";
import { MARKS, SCHEMA_KEY } from "../compile/marks.ts";
import { literalOf, ownLiteral } from "../compile/records.ts";
import { isSameLiteral, type Literal, type LiteralMap, propertiesOf } from "../json/literal.ts";

/**
 * What to write so that a record resolves to `wanted`. `get` shows no marks, so the record keeps
 * each one that the value doesn't name, and goes on inheriting whatever is left as it was.
 */
export function replacementFor(
	compilation: Compilation,
	record: ContentRecord,
	wanted: Literal,
): Literal {
	const [given, own] = [propertiesOf(wanted), propertiesOf(ownLiteral(compilation, record))];
	if (!given || !own) return wanted;
	const keeping = (keys: readonly string[], rest: LiteralMap) =>
		new Map([...[...own].filter(([key]) => keys.includes(key)), ...rest]);
	const fileKeys = record.path.length === 0 ? [SCHEMA_KEY] : [];
	if (given.has("$extends")) return keeping([...fileKeys, ...MARKS], given);

	const base = record.base && propertiesOf(literalOf(compilation, record.base));
	if (base && covers(given, base))
		return keeping([...fileKeys, ...MARKS], overridesOf(given, base, own));
	return keeping([...fileKeys, ...MARKS.filter((mark) => mark !== "$extends")], given);
}

/** A record can override what its base has, but never take it away. */
function covers(given: LiteralMap, base: LiteralMap): boolean {
	return [...base].every(([key, inherited]) => {
		const [ours, theirs] = [propertiesOf(given.get(key)), propertiesOf(inherited)];
		return ours && theirs ? covers(ours, theirs) : given.has(key);
	});
}

function overridesOf(given: LiteralMap, base: LiteralMap, own: LiteralMap | undefined): LiteralMap {
	const overrides = new Map<string, Literal>();
	for (const [key, value] of given) {
		if (!own?.has(key) && isSameLiteral(value, base.get(key))) continue;
		const [ours, theirs] = [propertiesOf(value), propertiesOf(base.get(key))];
		overrides.set(
			key,
			ours && theirs ? overridesOf(ours, theirs, propertiesOf(own?.get(key))) : value,
		);
	}
	return overrides;
}
