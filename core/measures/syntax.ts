// A measure as a tree. Every part knows where it was written, so that a fault can point at it.

/** Offsets into the measure's text; `end` is one past the last character. */
export interface Span {
	readonly start: number;
	readonly end: number;
}

export type Expression = Constant | Name | Unary | Binary | Choice | Call;

export interface Constant extends Span {
	readonly kind: "constant";
	readonly value: number | string | boolean;
}

/** `attack.range` has two steps. */
export interface Name extends Span {
	readonly kind: "name";
	readonly steps: readonly [Word, ...Word[]];
}

export interface Word extends Span {
	readonly text: string;
}

export interface Unary extends Span {
	readonly kind: "unary";
	readonly operator: "-" | "+" | "!";
	readonly operand: Expression;
}

export type Arithmetic = "+" | "-" | "*" | "/" | "%" | "^";
export type Ordering = "<" | "<=" | ">" | ">=";

export interface Binary extends Span {
	readonly kind: "binary";
	readonly operator: Arithmetic | Ordering | "==" | "!=" | "&&" | "||" | "??";
	readonly left: Expression;
	readonly right: Expression;
}

/** `condition ? yes : no` */
export interface Choice extends Span {
	readonly kind: "choice";
	readonly condition: Expression;
	readonly yes: Expression;
	readonly no: Expression;
}

export interface Call extends Span {
	readonly kind: "call";
	readonly name: Word;
	readonly given: readonly Expression[];
	/** Such as `bonus: 2`. They follow the others, and no name comes twice. */
	readonly named: readonly { readonly name: Word; readonly value: Expression }[];
}
