/** Named by their numbers or years, which sort by age. */
export type Draft = 4 | 6 | 7 | 2019 | 2020;

export const DEFAULT_DRAFT: Draft = 7;

const DRAFTS: ReadonlyMap<string, Draft> = new Map([
	["json-schema.org/draft-04/schema", 4],
	["json-schema.org/draft-06/schema", 6],
	["json-schema.org/draft-07/schema", 7],
	["json-schema.org/draft/2019-09/schema", 2019],
	["json-schema.org/draft/2020-12/schema", 2020],
	["json-schema.org/schema", DEFAULT_DRAFT],
]);

export const DRAFT_NAMES: Readonly<Record<Draft, string>> = {
	4: "draft-04",
	6: "draft-06",
	7: "draft-07",
	2019: "2019-09",
	2020: "2020-12",
};

export function draftCalled(uri: string): Draft | undefined {
	return DRAFTS.get(withoutScheme(uri));
}

/** The drafts' addresses are met with `http` and `https`, with and without a final `#`. */
export function withoutScheme(uri: string): string {
	return uri.replace(/^https?:\/\//, "").replace(/#$/, "");
}
