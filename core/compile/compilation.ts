import type { AssetListings } from "../assets/asset-listing.ts";
import type { DerivedColumn } from "../derived/columns.ts";
import type { JsonFile } from "../json/json-file.ts";
import type { Path } from "../json/pointer.ts";
import type { Json } from "../json/value.ts";
import type { Problem } from "../problem.ts";
import type { CollectionSettings, Project } from "../project/project.ts";
import type { Schema } from "../schema/index.ts";
import type { Part } from "./check-part.ts";
import type { IdIndex } from "./id-index.ts";
import type { Memory } from "./memory.ts";

/** A file's text, without its byte-order mark, or why there is none. */
export type Source = string | Unreadable;

export interface Unreadable {
	readonly code: "syntax" | "limit" | "project";
	readonly message: string;
	readonly line: number;
	readonly column: number;
}

/** `muster.json`, schemas, scripts and content files, by their paths in the project. */
export type Sources = ReadonlyMap<string, Source>;

export interface Compilation {
	readonly sources: Sources;
	/** Absent when `muster.json` can't be used; `problems` says why. */
	readonly project: Project | undefined;
	readonly collections: ReadonlyMap<string, Collection>;
	readonly schemaFiles: ReadonlyMap<string, JsonFile>;
	/** The project's own code, as text: what `muster.json` names, and all that those files import. */
	readonly scripts: Sources;
	/** What the `x-asset` folders were said to hold. */
	readonly assets: AssetListings;
	/** By collection. One that has none is absent. */
	readonly derived: ReadonlyMap<string, readonly DerivedColumn[]>;
	/** In order of file, line and column. */
	readonly problems: readonly Problem[];
	/** The work that the next compile may reuse. */
	readonly memory: Memory;
}

export interface Collection {
	readonly name: string;
	readonly settings: CollectionSettings;
	/** Of one record. Absent when the schema is broken. */
	readonly recordSchema: Schema | undefined;
	/** Of a whole file, where the project gave a schema for that. */
	readonly fileSchema: Schema | undefined;
	/** Sorted by path. */
	readonly files: readonly string[];
	/** By id, in source order, with abstract records and drafts. */
	readonly records: ReadonlyMap<string, ContentRecord>;
	/** False while a file can't be read, so that there may be records that nobody knows of. */
	readonly complete: boolean;
	/** One for each of `files`. */
	readonly parts: readonly Part[];
	readonly ids: IdIndex;
}

export interface ContentRecord {
	readonly collection: string;
	readonly id: string;
	readonly file: string;
	/** From the file's root. */
	readonly path: Path;
	/** As written, with `$extends` and its kin. */
	readonly own: Json;
	/** With inheritance resolved and those keys dropped, but no defaults. */
	readonly value: Json;
	readonly base: ContentRecord | undefined;
	readonly abstract: boolean;
	readonly draft: boolean;
	readonly formerIds: readonly string[];
	/** What keeps it from being a whole record: no usable id, or a base that can't be found. */
	readonly flaw: "no-id" | "no-base" | undefined;
}
