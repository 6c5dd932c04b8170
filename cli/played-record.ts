import type { Compilation } from "../core/compile/compilation.ts";
import { gameContent, playableRecords } from "../core/compile/game-content.ts";
import { addressOf } from "../core/project/address.ts";
import { refuse, succeed } from "../core/result.ts";
import type { Content } from "../sim/generated/content.ts";
import { soundRecord } from "./content.ts";
import type { Outcome } from "./outcome.ts";

export interface PlayedRecord<Kind> {
	/** With drafts, which a designer may ask about too. */
	readonly content: Content;
	/** Where in `content` the record is, whatever the project calls its collection. */
	readonly kind: Kind;
}

/** A sound record as the AI core sees it. `wanted` words the `kinds` that will do, such as "a curve". */
export function playedRecord<Kind extends keyof Content>(
	compilation: Compilation,
	{ collection, id }: { readonly collection: string; readonly id: string },
	kinds: readonly Kind[],
	wanted: string,
): Outcome<PlayedRecord<Kind>> {
	const found = soundRecord(compilation, collection, id);
	if (!found.ok) return found;
	const record = found.value;
	const playable = playableRecords(compilation, true);
	const kind = kinds.find((name) => playable.get(name)?.get(id)?.record === record);
	if (kind) return succeed({ content: gameContent(compilation, { drafts: true }), kind });
	return refuse(`${addressOf(record)} is not ${wanted}.`);
}
