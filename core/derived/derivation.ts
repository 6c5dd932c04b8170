// Readies every derived column of a project, each after those that it uses.
import type { Collection } from "../compile/compilation.ts";
import { type Catalogue, Ground, type NamedColumn } from "../measures/records/ground.ts";
import { prepareContentMeasure } from "../measures/records/prepare.ts";
import { KINDS } from "../measures/records/result-type.ts";
import type { DerivedSettings } from "../project/project.ts";
import { faultOf } from "./column-fault.ts";
import { objectionToName } from "./column-name.ts";
import { ReadyColumn } from "./ready-column.ts";

const BARRED = new Map([
	[
		"sim",
		"A derived column can't use sim(): it is worked out at every edit, and a simulation takes too long.",
	],
]);

/** Stands in for a column that is broken, or not yet ready, so that the rest of a measure can be read. */
const UNKNOWN: NamedColumn = {
	type: { kinds: KINDS, canBeBlank: true },
	restrictions: [],
	valueAt: () => undefined,
};

export interface Declared {
	readonly collection: Collection;
	readonly settings: DerivedSettings;
}

export class Derivation {
	readonly ground: Ground;
	/** Those whose names can't be used, and why. */
	readonly misnamed = new Map<Declared, string>();
	readonly #declared = new Map<string, Map<string, Declared>>();
	readonly #ready = new Map<Declared, ReadyColumn>();
	readonly #loops = new Map<Declared, readonly Declared[]>();
	/** The columns that the measure being read has named. */
	#named = new Set<Declared>();

	constructor(catalogue: Catalogue, declared: readonly Declared[]) {
		this.ground = new Ground(catalogue, {
			namesIn: (collection) => [...(this.#declared.get(collection)?.keys() ?? [])],
			find: (collection, name) => this.#find(collection, name),
		});
		for (const each of declared) {
			const { collection, settings } = each;
			const objection = objectionToName(this.ground.rootOf(collection), settings.name);
			const siblings = this.#declared.get(collection.name) ?? new Map<string, Declared>();
			if (objection) this.misnamed.set(each, objection);
			else this.#declared.set(collection.name, siblings.set(settings.name, each));
		}
	}

	/** Those readied so far, each after all that it uses. */
	get columns(): ReadyColumn[] {
		return [...this.#ready.values()];
	}

	/** It keeps a stack of its own, so that no chain of columns is too long. */
	ready(wanted: Declared): ReadyColumn {
		const waiting = new Set([wanted]);
		for (;;) {
			const done = this.#ready.get(wanted);
			if (done) return done;
			const chain = [...waiting];
			const current = chain.at(-1) ?? wanted;
			const needed = this.#attempt(current, chain);
			if (needed) waiting.add(needed);
			else waiting.delete(current);
		}
	}

	/** Readies a column, or gives one that has to be readied first. */
	#attempt(current: Declared, chain: readonly Declared[]): Declared | undefined {
		this.#named = new Set();
		const { collection, settings } = current;
		const measure = prepareContentMeasure(settings.measure, this.ground, {
			over: collection,
			barred: BARRED,
		});
		const named = [...this.#named];
		const unready = named.filter((each) => !this.#ready.has(each));
		const needed = unready.find((each) => !chain.includes(each));
		if (needed) return needed;
		// A loop is told of at the column by which it was entered, which is the last of it to be readied.
		for (const entry of unready) {
			if (!this.#loops.has(entry))
				this.#loops.set(entry, [...chain.slice(chain.indexOf(entry)), entry]);
		}
		const uses = named.flatMap((each) => this.#ready.get(each) ?? []);
		const broken = unready[0] ?? uses.find(({ fault }) => fault);
		const fault = faultOf(measure, this.#loops.get(current), broken);
		this.#ready.set(current, new ReadyColumn(this.ground, current, measure, uses, fault));
		return undefined;
	}

	#find(collection: string, name: string): NamedColumn {
		const declared = this.#declared.get(collection)?.get(name);
		if (!declared) return UNKNOWN;
		this.#named.add(declared);
		const ready = this.#ready.get(declared);
		return ready && !ready.fault ? ready.asNamed() : UNKNOWN;
	}
}
