/** A stretch of text, usually a number, and the field of content that it came from. */
export interface Citation {
	readonly text: string;
	/** Such as `units/melee#/acquisitionRange`. */
	readonly address: string;
}

/** Words for a designer, in which each figure from content can lead to its field. */
export type Wording = string | readonly (string | Citation)[];

/** With no `path`, it leads to the record itself. */
export function cite(
	text: string | number,
	collection: string,
	id: string,
	...path: readonly (string | number)[]
): Citation {
	const steps = path.map((step) => `/${String(step).replace(/~/g, "~0").replace(/\//g, "~1")}`);
	const pointer = steps.length > 0 ? `#${steps.join("")}` : "";
	return { text: String(text), address: `${collection}/${id}${pointer}` };
}

/** A template that keeps the citations in it: say`no enemy within ${cite(450, …)}`. */
export function say(
	texts: TemplateStringsArray,
	...values: readonly (Wording | Citation | number)[]
): Wording {
	return texts.flatMap((text, index) => [text, ...partsOf(values[index] ?? "")]).filter(Boolean);
}

export function plainText(wording: Wording): string {
	return partsOf(wording)
		.map((part) => (typeof part === "string" ? part : part.text))
		.join("");
}

export function partsOf(words: Wording | Citation | number): readonly (string | Citation)[] {
	return typeof words !== "object" ? [String(words)] : "address" in words ? [words] : words;
}
