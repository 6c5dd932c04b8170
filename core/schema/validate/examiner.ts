import {
	children,
	isArray,
	isObject,
	type Json,
	type JsonArray,
	type JsonObject,
} from "../../json/value.ts";
import { membersAt, unevaluatedKeyword } from "../members.ts";
import { allowedValues, includesValue, Outline } from "../outline.ts";
import { getOrAdd } from "../remember.ts";
import { listedBy, numberIn, partsOf, requiredBy, requiredWith, type Schema } from "../schema.ts";
import { declaredTypes, includesType, typeOf } from "../types.ts";
import { counted, listed, spelt } from "../words.ts";
import { atMostEntries, limitsOf } from "./limits.ts";
import {
	type Complaint,
	distinct,
	here,
	type Judge,
	type Mistake,
	type Mistakes,
} from "./mistake.ts";
import { repeatsIn } from "./repeats.ts";
import { settle } from "./settle.ts";
import { unionMistakes } from "./union.ts";

/**
 * Finds every mistake in a value. It remembers each verdict that could be asked for twice, so
 * nested unions cost their size and not their number of combinations. Use one for one record.
 */
export class Examiner implements Judge {
	#verdicts: Map<Schema, Map<Json, Mistakes>> | undefined;

	mistakes(schema: Schema, value: Json): Mistakes {
		this.#verdicts ??= new Map();
		const verdicts = getOrAdd(this.#verdicts, schema, () => new Map<Json, Mistakes>());
		let mistakes = verdicts.get(value);
		if (!mistakes) {
			mistakes = distinct(this.#examine(schema, value));
			verdicts.set(value, mistakes);
		}
		return mistakes;
	}

	fits(schema: Schema, value: Json): boolean {
		return this.mistakes(schema, value).length === 0;
	}

	#examine(schema: Schema, value: Json): Mistakes {
		const wrongKind = wrongKindOf(schema, value);
		if (wrongKind) return [here(wrongKind)];
		const found: Mistake[] = [];
		for (const limit of limitsOf(schema)) {
			const words = limit(value);
			if (words !== undefined) found.push(here({ kind: "limit", words }));
		}
		if (isObject(value)) this.#examineObject(schema, value, found);
		if (isArray(value)) this.#examineList(schema, value, found);
		this.#examineInPlace(schema, value, found);
		if (typeof value === "object") this.#examineUnevaluated(schema, value, found);
		return found;
	}

	#examineInPlace(schema: Schema, value: Json, found: Mistake[]): void {
		for (const part of partsOf(schema)) append(found, this.mistakes(part, value));
		if (schema.anyOf.length > 0) append(found, unionMistakes(schema.anyOf, "any", value, this));
		if (schema.oneOf.length > 0) append(found, unionMistakes(schema.oneOf, "one", value, this));
		const condition = schema.single.get("if");
		const outcome = condition && schema.single.get(this.fits(condition, value) ? "then" : "else");
		if (outcome) append(found, this.mistakes(outcome, value));
		const not = schema.single.get("not");
		if (not && this.fits(not, value)) found.push(here({ kind: "forbidden", not }));
	}

	#examineObject(schema: Schema, object: JsonObject, found: Mistake[]): void {
		const lacks = (key: string) => !Object.hasOwn(object, key);
		for (const key of requiredBy(schema)) {
			if (lacks(key)) found.push(here({ kind: "missing", keys: [key] }));
		}
		const names = schema.single.get("propertyNames");
		for (const [key, value] of Object.entries(object)) {
			const cause = names && this.mistakes(names, key)[0];
			if (cause) found.push({ kind: "bad-key", cause, path: [key] });
			for (const member of membersAt(schema, key)) this.#examineMember(member, key, value, found);
			for (const needed of requiredWith(schema, key)) {
				if (lacks(needed)) found.push(here({ kind: "missing", keys: [needed], because: key }));
			}
			const dependent = schema.dependentSchemas.get(key);
			if (dependent) append(found, this.mistakes(dependent, object));
		}
	}

	#examineList(schema: Schema, list: JsonArray, found: Mistake[]): void {
		const items = schema.single.get("items");
		const tooLong = items?.never ? atMostEntries(schema.prefixItems.length)(list) : undefined;
		if (tooLong !== undefined) found.push(here({ kind: "limit", words: tooLong }));
		list.forEach((item, index) => {
			const member = schema.prefixItems[index] ?? (items?.never ? undefined : items);
			if (member) this.#examineMember(member, index, item, found);
		});
		if (schema.keywords.get("uniqueItems") === true) {
			for (const { index, first } of repeatsIn(list)) {
				found.push({ kind: "repeat", first, path: [index] });
			}
		}
		const words = this.#brokenContains(schema, list);
		if (words !== undefined) found.push(here({ kind: "limit", words }));
	}

	#brokenContains(schema: Schema, list: JsonArray): string | undefined {
		const wanted = schema.single.get("contains");
		if (!wanted) return undefined;
		const count = list.filter((item) => this.fits(wanted, item)).length;
		const least = numberIn(schema, "minContains") ?? 1;
		const most = numberIn(schema, "maxContains") ?? Infinity;
		if (count >= least && count <= most) return undefined;
		const [end, bound] = count < least ? (["least", least] as const) : (["most", most] as const);
		const entries = `${counted(bound, "entry", "entries")} ${kindOfEntry(wanted)}`;
		return `must have at ${end} ${entries}, but has ${count}`;
	}

	#examineUnevaluated(schema: Schema, value: Json, found: Mistake[]): void {
		const keyword = unevaluatedKeyword(isArray(value) ? 0 : "");
		const rest = schema.single.get(keyword);
		if (!rest) return;
		const { schemas } = settle(Outline.of(schema), value, this, "fitting");
		if (schemas.some((other) => other !== schema && other.single.has(keyword))) return;
		for (const [step, member] of children(value)) {
			const isEvaluated = schemas.some((other) => {
				const wanted = isArray(value) ? other.single.get("contains") : undefined;
				return membersAt(other, step).length > 0 || (wanted && this.fits(wanted, member));
			});
			if (!isEvaluated) this.#examineMember(rest, step, member, found);
		}
	}

	#examineMember(schema: Schema, step: string | number, value: Json, found: Mistake[]): void {
		if (schema.never && typeof step === "string") {
			found.push({ kind: "unknown-key", path: [step] });
			return;
		}
		for (const mistake of this.#examine(schema, value)) {
			found.push({ ...mistake, path: [step, ...mistake.path] });
		}
	}
}

/** A value of the wrong kind altogether is not worth a closer look. */
function wrongKindOf(schema: Schema, value: Json): Complaint | undefined {
	if (schema.never) return { kind: "forbidden" };
	const values = listedBy(schema);
	if (values && !includesValue(values, value)) return { kind: "choice", values };
	// `const` hides an `enum` beside it from the check above.
	const among = schema.keywords.has("const") ? schema.keywords.get("enum") : undefined;
	if (isArray(among) && !includesValue(among, value)) return { kind: "choice", values: among };
	const types = declaredTypes(schema);
	return types && !includesType(types, typeOf(value)) ? { kind: "type", types } : undefined;
}

function kindOfEntry(wanted: Schema): string {
	const outline = Outline.of(wanted);
	const title = outline.text("title");
	if (title !== undefined) return `of the kind '${title}'`;
	const values = allowedValues(outline);
	return values
		? `equal to ${listed(values.map(spelt), "or")}`
		: "of the kind that 'contains' asks for";
}

/** Unlike a spread, this takes a list of any length. */
function append(found: Mistake[], more: Mistakes): void {
	for (const mistake of more) found.push(mistake);
}
