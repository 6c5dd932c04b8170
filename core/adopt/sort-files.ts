import type { Sources } from "../compile/compilation.ts";
import { SCHEMA_KEY, withoutKeys } from "../compile/marks.ts";
import { JsonFile } from "../json/json-file.ts";
import { child, children, isObject, type Json } from "../json/value.ts";
import { draftCalled } from "../schema/load/drafts.ts";
import { textsIn } from "../schema/schema.ts";
import { TYPE_NAMES } from "../schema/types.ts";
import type { LeftOut } from "./findings.ts";
import { isToolFile, VSCODE_SETTINGS } from "./foreign.ts";
import { folderOf, lastStepOf, within } from "./names.ts";

export interface ContentFile {
	readonly path: string;
	/** Without its `$schema` key. */
	readonly value: Json;
	readonly declaredSchema: string | undefined;
}

export interface SortedFiles {
	readonly content: readonly ContentFile[];
	readonly schemas: ReadonlyMap<string, Json>;
	readonly vscodeSettings: Json | undefined;
	readonly leftOut: readonly LeftOut[];
	/** The paths in `leftOut` that would be content, if they could be read. */
	readonly unreadable: ReadonlySet<string>;
}

const EXPORT_MANIFEST = "muster-manifest.json";

export function sortFiles(sources: Sources): SortedFiles {
	const read = (path: string) => new JsonFile(path, sources.get(path) ?? "");
	const paths = [...sources.keys()].filter((path) => path !== VSCODE_SETTINGS).sort();
	const exported = new Set(
		paths
			.filter((path) => lastStepOf(path) === EXPORT_MANIFEST)
			.flatMap((path) => ownedBy(read(path))),
	);
	const content: ContentFile[] = [];
	const schemas = new Map<string, Json>();
	const leftOut: LeftOut[] = [];
	const unreadable = new Set<string>();
	for (const path of paths) {
		const leave = (reason: string, isFaulty = false) => leftOut.push({ path, reason, isFaulty });
		if (exported.has(path)) leave("Muster exported it.");
		else if (isToolFile(lastStepOf(path))) leave("It holds a tool's settings.");
		else {
			const file = read(path);
			const { value } = file;
			if (value === undefined) {
				leave(whyUnreadable(file), true);
				if (!isNamedAsSchema(path)) unreadable.add(path);
			} else if (typeof value !== "object" || value === null) {
				leave("It holds one bare value, and no object or list.", true);
			} else if (isSchema(path, value)) schemas.set(path, value);
			else content.push(contentOf(path, value));
		}
	}
	return { content, schemas, vscodeSettings: read(VSCODE_SETTINGS).value, leftOut, unreadable };
}

function ownedBy({ path, value }: JsonFile): string[] {
	return [path, ...textsIn(child(value, "files")).map((name) => within(folderOf(path), name))];
}

function whyUnreadable({ problems: [first], text }: JsonFile): string {
	if (!first || text === "") return first?.problem.message ?? "It is empty.";
	const { line, column, message } = first.problem;
	return `Line ${line}, column ${column}: ${message}`;
}

function contentOf(path: string, value: Json): ContentFile {
	const [declaredSchema] = textsIn(child(value, SCHEMA_KEY));
	return {
		path,
		value: isObject(value) ? withoutKeys(value, [SCHEMA_KEY]) : value,
		declaredSchema,
	};
}

function isNamedAsSchema(path: string): boolean {
	return /(^|[/._-])schemas?([/._-])|Schema\./.test(path) || /(^|\/)Schemas?\//.test(path);
}

const STRUCTURE = [
	"properties",
	"items",
	"$ref",
	"$defs",
	"definitions",
	"allOf",
	"anyOf",
	"oneOf",
	"enum",
];

function isSchema(path: string, value: Json): boolean {
	if (!isObject(value)) return false;
	const [declared] = textsIn(child(value, SCHEMA_KEY));
	if (declared !== undefined)
		return draftCalled(declared) !== undefined || /json-schema\.org/.test(declared);
	if (isNamedAsSchema(path))
		return hasType(value) || STRUCTURE.some((key) => Object.hasOwn(value, key));
	// Content may have a `type` and `properties` too, but not ones that are schemas in their turn.
	const members = [
		...children(child(value, "properties")).map(([, inner]) => inner),
		child(value, "items"),
	];
	return (
		hasType(value) && members.some((inner) => hasType(inner) || child(inner, "$ref") !== undefined)
	);
}

function hasType(value: Json | undefined): boolean {
	const [type] = textsIn(child(value, "type"));
	return TYPE_NAMES.some((name) => name === type);
}
