import type { Literal } from "./literal.ts";
import type { Path } from "./pointer.ts";

/** What an editor or a command wants done to a value. */
export type Operation =
	/**
	 * Replaces or adds a value, making missing parent objects. `-` or an array's length appends. A new
	 * key is written behind the key `after`, if that is there, and otherwise last.
	 */
	| { readonly kind: "set"; readonly path: Path; readonly value: Literal; readonly after?: string }
	/** Puts an element into an array, at the index that ends the path. */
	| { readonly kind: "insert"; readonly path: Path; readonly value: Literal }
	| { readonly kind: "remove"; readonly path: Path }
	/** Moves the element at `path` so that its index becomes `to`. */
	| { readonly kind: "move"; readonly path: Path; readonly to: number }
	/** Gives the property at `path` the key `to`. */
	| { readonly kind: "rename"; readonly path: Path; readonly to: string };

/** Replaces `length` UTF-16 units at `offset`. */
export interface TextEdit {
	readonly offset: number;
	readonly length: number;
	readonly text: string;
}
