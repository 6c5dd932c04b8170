import { getLocation } from "jsonc-parser";
import type { Path } from "../../core/json/pointer.ts";
import type { FileSchema } from "../compiler/views.ts";
import { compiler } from "../state/compiler-link.ts";
import { type Model, monaco, rangeOf } from "./monaco.ts";
import { pathInRecord, referenceAt } from "./reference-at.ts";

/** Offers the ids that a reference or `$extends` may hold, which no schema can list. */
export function completeIds(model: Model, schema: FileSchema): monaco.IDisposable {
	return monaco.languages.registerCompletionItemProvider("json", {
		triggerCharacters: ['"'],
		async provideCompletionItems(asked, position) {
			if (asked !== model) return undefined;
			const offset = model.getOffsetAt(position);
			const { path, isAtPropertyKey, previousNode } = getLocation(model.getValue(), offset);
			const inRecord = pathInRecord(schema.records, isAtPropertyKey ? path.slice(0, -1) : path);
			const typed = previousNode && offset <= previousNode.offset + previousNode.length;
			const range = rangeOf(model, typed ? previousNode : { offset, length: 0 });
			const query = model
				.getValueInRange(range.setEndPosition(position.lineNumber, position.column))
				.replaceAll('"', "");
			const choices = inRecord && (await choicesAt(schema, inRecord, isAtPropertyKey, query));
			if (!choices) return undefined;
			return {
				// Monaco then asks again at each keystroke, instead of sifting what it has.
				incomplete: choices.total > choices.found.length,
				suggestions: choices.found.map(({ value, label }) => {
					const text = JSON.stringify(isAtPropertyKey ? String(value) : value);
					const description = label === String(value) ? "" : label;
					return {
						label: { label: text, description },
						kind: monaco.languages.CompletionItemKind.Reference,
						insertText: text,
						filterText: `${text} ${description}`,
						range,
					};
				}),
			};
		},
	});
}

async function choicesAt(schema: FileSchema, path: Path, atKey: boolean, query: string) {
	const { references } = compiler();
	if (!atKey && path.length === 1 && path[0] === "$extends")
		return references.bases(schema.collection, query);
	// What is said of a list is said of each of its elements.
	const isElement = !atKey && typeof path.at(-1) === "number";
	const target =
		referenceAt(schema, path) ?? (isElement ? referenceAt(schema, path.slice(0, -1)) : undefined);
	return target?.keys === atKey ? references.choices(target, query) : undefined;
}
