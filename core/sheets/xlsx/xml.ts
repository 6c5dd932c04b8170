const ENTITIES = new Map([
	["amp", "&"],
	["lt", "<"],
	["gt", ">"],
	["quot", '"'],
	["apos", "'"],
]);

/** What XML can't hold or would change, and an underscore that would read as such an escape. */
const NEEDS_EXCEL_ESCAPE = /(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]|_(?=x[\da-f]{1,4}_)/giu;

export function escaped(text: string): string {
	return text
		.replace(NEEDS_EXCEL_ESCAPE, (odd) => `_x${hex(odd)}_`)
		.replaceAll("&", "&amp;")
		.replaceAll("<", "&lt;")
		.replaceAll(">", "&gt;")
		.replaceAll('"', "&quot;");
}

function hex(character: string): string {
	return character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
}

export type Attributes = ReadonlyMap<string, string>;

/** The attributes of each element of this name, all without their namespaces' prefixes. */
export function elementsIn(xml: string, name: string): Attributes[] {
	const tags = xml.match(new RegExp(`<(?:\\w+:)?${name}\\s(?:"[^"]*"|'[^']*'|[^<>"'])*>`, "g"));
	return (tags ?? []).map((tag) => {
		const pairs = [...tag.matchAll(/(\w+)\s*=\s*(["'])(.*?)\2/gs)];
		return new Map(pairs.map(([, key = "", , value = ""]) => [key, unescaped(value)]));
	});
}

function unescaped(text: string): string {
	return text.replace(/&(\w+);/g, (whole, name: string) => ENTITIES.get(name) ?? whole);
}
