import type { Compilation, Sources } from "../compile/compilation.ts";
import { compile } from "../compile/compile.ts";
import { groupBy } from "../groups.ts";
import { PROJECT_FILE } from "../project/project.ts";
import { type Sketch, sketchCollections } from "./collections.ts";
import { type Choices, type Findings, type LeftOut, targetsOf } from "./findings.ts";
import { globsFor } from "./globs.ts";
import { groupFiles } from "./grouping.ts";
import { inferredSchemaText } from "./inferred-schemas.ts";
import { Pairing } from "./pairing.ts";
import { projectText } from "./project-text.ts";
import { type Proposal, proposeReferences } from "./references/propose.ts";
import { withVerdicts } from "./references/verdicts.ts";
import { sortFiles } from "./sort-files.ts";

/** The JSON that lies in a folder. */
export interface FolderContents {
	readonly name: string;
	readonly sources: Sources;
	/** The folders that were not looked into. */
	readonly passedBy: readonly LeftOut[];
}

export interface Adoption {
	readonly findings: Findings;
	/** The texts of the files to add, by path. None of them is there yet. */
	filesFor(choices: Choices): Map<string, string>;
}

/** Works out a project for a folder's JSON, and tries it out by compiling it. */
export function adopt({ name, sources, passedBy }: FolderContents): Adoption {
	const sorted = sortFiles(sources);
	const pairing = new Pairing(sorted);
	const paths = [...sources.keys(), ...passedBy.map(({ path }) => path)];
	const grouping = groupFiles(sorted.content, (file) => pairing.ofFile(file)?.path);
	const sketches = sketchCollections(grouping.groups, sorted, pairing, paths);
	const inferred = sketches.filter(({ schema }) => schema.source === "inferred");

	const projectOf = (
		kept: readonly Sketch[],
		referencesOf: (name: string) => readonly Pick<Proposal, "place" | "target">[],
	) => {
		const named = kept.map(({ schema }) => schema.path);
		const shared = pairing.neededBy(named).filter((path) => !named.includes(path));
		const schemas = shared.length === 0 ? [] : globsFor(shared, paths);
		return projectText(
			name,
			schemas,
			kept.map((each) => ({ ...each, references: referencesOf(each.name) })),
		);
	};
	const tryOut = (project: string, schemaOf: (name: string) => string, previous?: Compilation) => {
		const schemas = inferred.map((each) => [each.schema.path, schemaOf(each.name)] as const);
		return compile(new Map([...sources, ...schemas, [PROJECT_FILE, project]]), { previous });
	};

	const bare = tryOut(
		projectOf(sketches, () => []),
		() => "{}",
	);
	const proposals = groupBy(proposeReferences(bare), ({ from }) => from);
	const proposedIn = (collection: string) => proposals.get(collection) ?? [];
	const schemaTexts = new Map(
		inferred.flatMap(({ name }) => {
			const collection = bare.collections.get(name);
			const places = proposedIn(name).map(({ place }) => place);
			return collection ? [[name, inferredSchemaText(collection, places)] as const] : [];
		}),
	);
	const linked = tryOut(
		projectOf(sketches, proposedIn),
		(each) => schemaTexts.get(each) ?? "{}",
		bare,
	);

	const collections = sketches.map((sketch) =>
		withVerdicts(sketch, proposedIn(sketch.name), linked),
	);
	const misses = new Set(
		collections.flatMap(({ references }) => references.flatMap((each) => each.misses)),
	);
	const adopted = new Set([...linked.collections.values()].flatMap(({ files }) => files));
	const leftOut = [
		...passedBy,
		...sorted.leftOut,
		...grouping.leftOut,
		...pairing.leftOut([...linked.schemaFiles.keys()]),
	];
	return {
		findings: {
			name,
			collections,
			leftOut: leftOut.filter(({ path }) => !adopted.has(path)),
			problems: linked.problems.filter((problem) => !misses.has(problem)),
		},
		filesFor(choices) {
			const places = new Map(choices.map((choice) => [choice.name, choice.places]));
			const isChosen = ({ from, place, target }: Proposal) =>
				places.get(from)?.includes(place) && targetsOf(target).every((to) => places.has(to));
			const kept = sketches.filter((sketch) => places.has(sketch.name));
			const schemas = kept.flatMap(({ name, schema }) => {
				const text = schemaTexts.get(name);
				return text === undefined ? [] : [[schema.path, text] as const];
			});
			return new Map([
				...schemas,
				[PROJECT_FILE, projectOf(kept, (each) => proposedIn(each).filter(isChosen))],
			]);
		},
	};
}
