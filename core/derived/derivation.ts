// Readies every derived column of a project, each after those that it uses.
import type { Collection } from "../compile/compilation.ts";
import { type Catalogue, Ground, type NamedColumn } from "../measures/content/ground.ts";
import { prepareContentMeasure } from "../measures/content/prepare.ts";
import { KINDS, kindsInWords } from "../measures/content/result-type.ts";
import type { MeasureFault } from "../measures/fault.ts";
import type { DerivedSettings } from "../project/project.ts";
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
		const looped = unready.find((each) => chain.includes(each));
		if (!looped && unready.length > 0) return unready[0];

		const uses = named.flatMap((each) => this.#ready.get(each) ?? []);
		const broken = uses.find(({ fault }) => fault);
		const whole = { ok: false, start: 0, end: settings.measure.length } as const;
		const at = (used: Declared) => {
			const mention = measure.notes.mentions.find(
				({ of }) =>
					of.kind === "field" &&
					of.collection === used.collection.name &&
					of.path.join(".") === used.settings.name,
			);
			return mention ? { ...whole, start: mention.start, end: mention.end } : whole;
		};
		const { prepared } = measure;
		let fault: MeasureFault | undefined;
		if (looped)
			fault = {
				...at(looped),
				code: "cycle",
				message: cycleMessage([current, ...chain.slice(chain.indexOf(looped))]),
			};
		else if (!prepared.ok) fault = prepared;
		else if (broken)
			fault = {
				...at(broken),
				isEcho: true,
				message: `This uses '${broken.settings.name}', which has a mistake.`,
			};
		else if (isNeverPlain(prepared.value.type.kinds)) {
			const advice = prepared.value.type.kinds.includes("array")
				? "Use sum, avg or count on it."
				: "Name one of them, after a dot.";
			fault = {
				...whole,
				message: `This is ${kindsInWords(prepared.value.type.kinds)}, which can't fill a cell. ${advice}`,
			};
		}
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

function isNeverPlain(kinds: readonly string[]): boolean {
	return kinds.length > 0 && kinds.every((kind) => kind === "array" || kind === "object");
}

/** `loop` starts and ends with the same column. */
function cycleMessage(loop: readonly Declared[]): string {
	const isLocal = loop.every(({ collection }) => collection === loop[0]?.collection);
	const names = loop.map(({ collection, settings }) =>
		isLocal ? settings.name : `${collection.name}.${settings.name}`,
	);
	return `A derived column can't depend on itself, even in another record: ${names.join(" → ")}.`;
}
