// Any text becomes an identifier that is legal, and that no other text in the export has.

const KEYWORDS = `any arguments as async await boolean break case catch class const continue debugger
	declare default delete do else enum eval export extends false finally for function if implements
	import in instanceof interface let new null number package private protected public return static
	string super switch this throw true try type typeof undefined var void while with yield`;

/** Names that a module system defines or looks for. A module that exports `then` can't be awaited. */
const MODULE_NAMES = ["exports", "require", "module", "then"];

/** A game that imported a type of one of these names would lose the built-in one. */
const GLOBAL_TYPES = `Array Boolean Date Error Function Map Number Object Partial Promise Readonly
	Record Set String Symbol`;

export class Names {
	readonly #taken: Set<string>;

	constructor(reserved: readonly string[]) {
		const words = `${KEYWORDS} ${GLOBAL_TYPES}`.split(/\s+/);
		this.#taken = new Set([...words, ...MODULE_NAMES, ...reserved]);
	}

	type(text: string): string {
		return this.#claim(pascalCase(text) || "Unnamed", "Data");
	}

	constant(text: string): string {
		const camel = pascalCase(text).replace(/^[A-Z]+(?![a-z])|^./, (start) => start.toLowerCase());
		return this.#claim(camel || "unnamed", "Collection");
	}

	#claim(wanted: string, suffix: string): string {
		const legal = wanted.replace(/^\d/, "_$&");
		let name = this.#taken.has(legal) ? legal + suffix : legal;
		for (let count = 2; this.#taken.has(name); count++) name = `${legal}${suffix}${count}`;
		this.#taken.add(name);
		return name;
	}
}

/** Only ASCII is kept, since compilers disagree on which other letters a name may have. */
function pascalCase(text: string): string {
	const plain = text.normalize("NFKD").replace(/\p{M}/gu, "");
	const words = plain.match(/[A-Za-z0-9]+/g) ?? [];
	return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}
