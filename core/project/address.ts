import { fromPointer, isPointer, type Path } from "../json/pointer.ts";
import { type Result, refuse, succeed } from "../result.ts";

/** `collection`, `collection/id` or `collection/id#/json/pointer`. */
export interface Address {
	readonly collection: string;
	readonly id: string | undefined;
	readonly path: Path;
}

export function parseAddress(text: string): Result<Address> {
	const slash = text.indexOf("/");
	const collection = slash < 0 ? text : text.slice(0, slash);
	if (collection === "" || collection.endsWith("#")) {
		return refuse(
			`'${text}' is not an address. Write collection, collection/id or collection/id#/field.`,
		);
	}
	if (slash < 0) return succeed({ collection, id: undefined, path: [] });
	const hash = text.indexOf("#/", slash);
	if (hash < 0) return succeed({ collection, id: text.slice(slash + 1), path: [] });
	const pointer = text.slice(hash + 1);
	if (!isPointer(pointer))
		return refuse(`In '${pointer}', write ~ as ~0 and a / within a key as ~1.`);
	return succeed({ collection, id: text.slice(slash + 1, hash), path: fromPointer(pointer) });
}

export function addressOf(record: { readonly collection: string; readonly id: string }): string {
	return `${record.collection}/${record.id}`;
}
