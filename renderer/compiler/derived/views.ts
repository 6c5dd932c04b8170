// What the page and the compile worker say to each other about derived columns.
import type { DerivedValue } from "../../../core/derived/columns.ts";
import type { Json } from "../../../core/json/value.ts";
import type { Caution } from "../../../core/measures/records/notes.ts";
import type { Suggestion } from "../../../core/measures/typing/field-suggestions.ts";
import type { Result } from "../../../core/result.ts";

export interface RecordValue {
	readonly name: string;
	readonly measure: string;
	readonly unit: string | undefined;
	readonly cell: Result<DerivedValue>;
}

/** What a draft would give. */
export interface Trial {
	/** The text that was tried, which the spans are of. */
	readonly measure: string;
	readonly objectionToName: string | undefined;
	readonly mistake: Caution | undefined;
	readonly caution: Caution | undefined;
	readonly sample: Sample | undefined;
}

export interface Sample {
	/** The first fields that the measure reads. */
	readonly inputs: readonly string[];
	readonly rows: readonly SampleRow[];
	readonly records: number;
	readonly blanks: number;
	readonly faults: number;
	/** Of the values that are numbers. */
	readonly range: readonly [least: number, most: number] | undefined;
}

export interface SampleRow {
	readonly id: string;
	readonly label: string;
	readonly inputs: readonly (Json | undefined)[];
	readonly cell: Result<DerivedValue>;
}

export interface Offer {
	/** The text and the caret that it is for. */
	readonly measure: string;
	readonly caret: number;
	/** What a suggestion takes the place of. */
	readonly start: number;
	readonly end: number;
	/** A word is half typed, so the first suggestion is likely what is meant. */
	readonly isUrged: boolean;
	readonly suggestions: readonly Suggestion[];
}
