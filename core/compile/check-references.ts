import { groupBy } from "../groups.ts";
import { startsWith } from "../json/pointer.ts";
import type { ReferenceTarget } from "../project/project.ts";
import { closestName, didYouMean } from "../suggest.ts";
import type { Part } from "./check-part.ts";
import type { Collection, Compilation, ContentRecord } from "./compilation.ts";
import type { Finding } from "./finding.ts";
import { candidatesFor, type Lookup, likelyKey, lookupOf } from "./lookup.ts";
import { type Reference, referencesOf } from "./references.ts";

/** The outcome of following one file's references. */
export interface Links {
	readonly findings: readonly Finding[];
	/** What it relied on, so that it is done again only when one of these changes. */
	readonly consulted: readonly Consultation[];
}

interface Consultation {
	readonly collection: string;
	readonly by: string | undefined;
	readonly lookup: Lookup | undefined;
}

type Catalogue = Pick<Compilation, "project" | "collections" | "memory">;

export function checkReferences(catalogue: Catalogue, collection: Collection, part: Part): Links {
	const findings: Finding[] = [];
	const targets = new Set<ReferenceTarget>();
	const earlier = groupBy(part.findings, ({ record }) => record);
	for (const record of part.records) {
		if (record.abstract) continue;
		for (const reference of referencesOf(collection, record)) {
			targets.add(reference.target);
			const finding = follow(catalogue, record, reference);
			if (finding && !isAlreadyAtFault(finding, earlier.get(record))) findings.push(finding);
		}
	}
	const consulted = [...targets].flatMap(({ to, by }) =>
		to.map((name) => ({ collection: name, by, lookup: lookupIn(catalogue, name, by) })),
	);
	return { findings, consulted };
}

export function linksStillHold(catalogue: Catalogue, { consulted }: Links): boolean {
	return consulted.every(
		({ collection, by, lookup }) => lookupIn(catalogue, collection, by) === lookup,
	);
}

function lookupIn(catalogue: Catalogue, name: string, by: string | undefined): Lookup | undefined {
	const collection = catalogue.collections.get(name);
	return collection && lookupOf(catalogue, collection, by);
}

function isAlreadyAtFault({ path }: Finding, earlier: readonly Finding[] = []): boolean {
	return earlier.some((fault) => fault.path.length === path.length && startsWith(path, fault.path));
}

function follow(
	catalogue: Catalogue,
	record: ContentRecord,
	reference: Reference,
): Finding | undefined {
	const candidates = candidatesFor(catalogue, reference);
	if (candidates.some(({ abstract, draft }) => !abstract && (!draft || record.draft)))
		return undefined;
	const { path, target, key } = reference;
	const at = { record, code: "missing-ref", path, atKey: target.keys } as const;
	const [barred] = candidates;
	if (barred?.abstract)
		return {
			...at,
			message: `'${key}' is an abstract base: it can be extended, but not referred to.`,
		};
	if (barred)
		return { ...at, message: `'${key}' is still a draft, so only other drafts may refer to it.` };
	if (mayBeUnread(catalogue, reference)) return undefined;

	const collections = target.to.flatMap((name) => catalogue.collections.get(name) ?? []);
	const where = target.to.join(" or ");
	if (collections.length === 0) {
		return {
			...at,
			message: `'${key}' should be in ${where}, but muster.json has no such collection.${didYouMean(closestName(where, catalogue.collections.keys()))}`,
			cause: `no collection ${where}`,
		};
	}
	if (key === "") return { ...at, message: `This is empty. Choose a record from ${where}.` };
	const lookups = collections.map((collection) => lookupOf(catalogue, collection, target.by));
	const called = target.by === undefined ? "is called" : `has the ${target.by}`;
	let suggestion: [string | undefined] | undefined;
	return {
		...at,
		message: `Nothing in ${where} ${called} '${key}'.`,
		suggest: () => {
			suggestion ??= [likelyKey(collections, lookups, key)];
			return suggestion[0];
		},
	};
}

/** The record may well be in a file that can't be read, or have lost its id; that has its own problem. */
function mayBeUnread({ project, collections }: Catalogue, { target, key }: Reference): boolean {
	const isUnread = (name: string) => {
		const collection = collections.get(name);
		if (collection?.ids.unclaimed.has(key)) return true;
		return project?.collectionNames.includes(name) && !collection?.complete;
	};
	return target.to.length === 0 || target.to.some(isUnread);
}
