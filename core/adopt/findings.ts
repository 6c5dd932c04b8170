// What a look at a folder found. It is plain data: `muster init` prints it and the app shows it.
import type { Problem } from "../problem.ts";

export interface Findings {
	readonly name: string;
	readonly collections: readonly FoundCollection[];
	readonly leftOut: readonly LeftOut[];
	/** What `muster check` will say of the project. */
	readonly problems: readonly Problem[];
}

export interface FoundCollection {
	readonly name: string;
	/** `files`, `records`, `id` and `label` are as in `muster.json`. */
	readonly files: readonly string[];
	readonly records: string;
	readonly id: string | readonly string[];
	readonly label: string | undefined;
	readonly fileCount: number;
	readonly recordCount: number;
	readonly schema: FoundSchema;
	readonly references: readonly FoundReference[];
}

export interface FoundSchema {
	readonly path: string;
	readonly describes: "file" | "record";
	/** What paired it with the content; `inferred` for one that Muster writes. */
	readonly source: "$schema" | "vscode" | "name" | "fit" | "inferred";
}

export interface FoundReference {
	/** A key of `refs`. */
	readonly place: string;
	readonly target: WrittenTarget;
	/** Only one that `holds` is written unasked. A `possible` one holds too, but may do so by chance. */
	readonly verdict: "holds" | "near-miss" | "possible";
	readonly uses: number;
	/** The uses that lead nowhere. */
	readonly misses: readonly Problem[];
}

/** A value of `refs`. */
export type WrittenTarget =
	| string
	| {
			readonly to: string | readonly string[];
			readonly by?: string;
			readonly keys?: true;
			readonly none?: readonly (string | number)[];
	  };

export interface LeftOut {
	/** A folder's ends in `/`. */
	readonly path: string;
	readonly reason: string;
	/** Whether it is broken, and not merely someone else's. */
	readonly isFaulty: boolean;
}

/** What the designer has ticked: the places of the references to write, for each collection to keep. */
export type Choices = readonly { readonly name: string; readonly places: readonly string[] }[];

export function usualChoices({ collections }: Pick<Findings, "collections">): Choices {
	return collections.map(({ name, references }) => ({
		name,
		places: references.filter(({ verdict }) => verdict === "holds").map(({ place }) => place),
	}));
}

export function targetsOf(target: WrittenTarget): readonly string[] {
	return [typeof target === "string" ? target : target.to].flat();
}
