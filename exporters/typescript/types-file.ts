import { compile } from "json-schema-to-typescript";
import type { CollectionShape } from "../shapes/index.ts";
import type { Definition, KeySet, Structure } from "../shapes/shape.ts";
import { BANNER, constant, docComment, propertyName } from "./syntax.ts";
import type { TypeNames } from "./type-names.ts";
import { typeText } from "./type-text.ts";

/** Past this many, keys are typed as plain strings or numbers, so that an editor stays quick. */
export const MAX_LITERAL_KEYS = 50_000;

const LINE_WIDTH = 100;

export async function typesFile(shapes: readonly CollectionShape[], names: TypeNames) {
	const blocks = [contentInterface(shapes, names)];
	for (const definition of names.definitions()) blocks.push(await declaration(definition, names));
	for (const { ids, otherKeys } of shapes) {
		blocks.push(...[ids, ...otherKeys].map((set) => keysDeclaration(set, names)));
	}
	return [BANNER, ...blocks].join("\n");
}

function contentInterface(shapes: readonly CollectionShape[], names: TypeNames): string {
	const members = shapes.map(
		({ collection, record }) =>
			`\treadonly ${propertyName(collection.name)}: readonly ${names.of(record)}[];\n`,
	);
	return `/** Each collection's records, in source order. */\nexport interface Content {\n${members.join("")}}\n`;
}

async function declaration(definition: Definition, names: TypeNames): Promise<string> {
	const { notes, body } = definition;
	const name = names.of(definition);
	if (body.kind !== "structure") {
		return `${docComment(notes)}export type ${name} = ${typeText(body, names)};\n`;
	}
	return `${docComment(notes)}export interface ${name} {\n${await membersOf(body, names)}}\n`;
}

/**
 * json-schema-to-typescript lays out the members, and widens an index signature to cover them. It
 * gets stand-in keys and finished types, so it has no `$ref` to fetch and no user's text to trip on.
 */
async function membersOf({ fields, others }: Structure, names: TypeNames): Promise<string> {
	const types = fields.map(({ shape }, index) => [`f${index}`, { tsType: typeText(shape, names) }]);
	const printed = await compile(
		{
			type: "object",
			properties: Object.fromEntries(types),
			required: fields.flatMap((field, index) => (field.required ? [`f${index}`] : [])),
			additionalProperties: others ? { tsType: typeText(others, names) } : false,
		},
		"Members",
		{ bannerComment: "", format: false },
	);
	const lines = printed.matchAll(/^(?:f(\d+)|\[k: string\])(\??: .*)$/gm);
	const members = [...lines].map(([, index, type]) => {
		const field = fields[Number(index)];
		const key = field ? propertyName(field.key) : "[key: string]";
		return `${docComment(field?.notes ?? [], "\t")}\treadonly ${key}${type};\n`;
	});
	return members.join("");
}

function keysDeclaration(set: KeySet, names: TypeNames): string {
	const keys = set.keys.filter((key) => key !== null);
	const notes = [`The ${set.field ?? "id"} of a record in ${set.collection.name}.`];
	const isListed = keys.length <= MAX_LITERAL_KEYS;
	if (!isListed) notes.push(`There are more than ${MAX_LITERAL_KEYS}, so they are not listed.`);
	const members = [...new Set(keys.map((key) => (isListed ? constant(key) : typeof key)))];
	const start = `export type ${names.ofKeys(set)} =`;
	const oneLine = `${start} ${members.join(" | ") || "never"};`;
	const lines = members.map((member) => `\n\t| ${member}`);
	const fits = oneLine.length <= LINE_WIDTH || members.length === 0;
	return `${docComment(notes)}${fits ? oneLine : `${start}${lines.join("")};`}\n`;
}
