import { mergeLiterals } from "../../compile/records.ts";
import { type Literal, NumberText } from "../../json/literal.ts";
import { memberOf } from "../cell-value.ts";

/** What records will inherit once they are written as planned. */
export class Heritage {
	readonly #ownOf: (id: string) => Literal | undefined;
	readonly #resolved = new Map<string, Literal>();

	constructor(ownOf: (id: string) => Literal | undefined) {
		this.#ownOf = ownOf;
	}

	/** Undefined without a base. It climbs and comes back down, since a chain may be too long to recurse along. */
	of(record: Literal): Literal | undefined {
		const chain = new Map<string, Literal>();
		let id = baseOf(record);
		while (id !== undefined && !this.#resolved.has(id) && !chain.has(id)) {
			const own = this.#ownOf(id);
			if (own === undefined) break;
			chain.set(id, own);
			id = baseOf(own);
		}
		let inherited = id === undefined ? undefined : this.#resolved.get(id);
		for (const [link, own] of [...chain].reverse()) {
			inherited = mergeLiterals(inherited, own);
			this.#resolved.set(link, inherited);
		}
		return inherited;
	}
}

function baseOf(record: Literal): string | undefined {
	const base = memberOf(record, "$extends");
	if (base instanceof NumberText) return base.text;
	return typeof base === "string" || typeof base === "number" ? String(base) : undefined;
}
