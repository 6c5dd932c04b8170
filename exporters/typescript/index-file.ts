// The one file of the export that runs. It imports only types, so any runtime can load it.
import { printJson } from "../../core/json/print.ts";
import type { CollectionShape } from "../shapes/index.ts";
import type { KeySet } from "../shapes/shape.ts";
import { COLLECTION_CODE } from "./collection-code.ts";
import type { Names } from "./names.ts";
import { BANNER, constant, docComment, parsed, propertyName } from "./syntax.ts";
import type { TypeNames } from "./type-names.ts";

const IMPORTS = `import type * as types from "./types.js";

export type * from "./types.js";
`;

interface Constant extends CollectionShape {
	readonly name: string;
}

export function indexFile(shapes: readonly CollectionShape[], names: Names, types: TypeNames) {
	const constants = shapes.map((shape) => ({
		...shape,
		name: names.constant(shape.collection.name),
	}));
	return [
		BANNER,
		IMPORTS,
		...(constants.length > 0 ? [COLLECTION_CODE] : []),
		...constants.flatMap((each) => [
			byId(each, types),
			...each.otherKeys.map((set) => byField(each, set, names, types)),
		]),
		contentConstant(constants),
	].join("\n");
}

function byId({ name, collection, record, ids }: Constant, types: TypeNames): string {
	// A record to a line keeps both the bundle and a diff small.
	const records = collection.records.map(({ literal }) => `\n\t\t${printJson(literal, "")}`);
	const values = [
		constant(collection.name),
		parsed(JSON.stringify(ids.keys)),
		parsed(`[${records.join(",")}\n\t]`),
	];
	if (collection.formerIds.size > 0) values.push(parsed(JSON.stringify([...collection.formerIds])));
	return docComment(record.notes) + collect(name, types.ofKeys(ids), types.of(record), values);
}

function byField(of: Constant, set: KeySet, names: Names, types: TypeNames): string {
	const name = names.constant(`${of.collection.name} by ${set.field}`);
	const label = constant(`${of.collection.name}, by ${set.field}`);
	const values = [label, parsed(JSON.stringify(set.keys)), `${of.name}.records`];
	const comment = docComment([`The records of ${of.collection.name}, by their ${set.field}.`]);
	return comment + collect(name, types.ofKeys(set), types.of(of.record), values);
}

function collect(name: string, key: string, record: string, values: readonly string[]): string {
	const type = `Collection<types.${key}, types.${record}>`;
	const lines = values.map((value) => `\t${value},\n`);
	return `export const ${name}: ${type} = /* @__PURE__ */ collect(\n${lines.join("")});\n`;
}

/** Made in a pure call, so that a bundler can still drop the collections that a game never uses. */
function contentConstant(constants: readonly Constant[]): string {
	const members = constants.map(({ name, collection }) => {
		// Written plainly, this one key would set the object's prototype.
		const key = collection.name === "__proto__" ? '["__proto__"]' : propertyName(collection.name);
		return `\t${key}: ${name}.records,\n`;
	});
	return `/** Every collection as a plain array, which is what \`muster/sim\` takes. */
export const content: types.Content = /* @__PURE__ */ (() => ({\n${members.join("")}}))();\n`;
}
