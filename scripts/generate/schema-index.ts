import { type BuiltIn, pascalCase } from "./built-in.ts";

/** The text of schemas/index.ts. */
export function schemaIndex(builtIns: readonly BuiltIn[]): string {
	const names = builtIns.map(({ file }) =>
		pascalCase(file.replace(/json$/, "schema")).replace(/^./, (first) => first.toLowerCase()),
	);
	const imports = builtIns.map(
		({ file }, i) => `import ${names[i]} from "./${file}" with { type: "json" };`,
	);
	return `${imports.join("\n")}

type Json = null | boolean | number | string | readonly Json[] | JsonObject;

interface JsonObject {
	readonly [key: string]: Json;
}

/** TypeScript infers \`key?: undefined\` in a list of unlike objects, which JSON never holds. */
function isJsonObject(schema: object): schema is JsonObject {
	return !Array.isArray(schema);
}

const imported: readonly object[] = [${names.join(", ")}];

export const BUILT_IN_SCHEMAS: readonly JsonObject[] = imported.filter(isJsonObject);
`;
}
