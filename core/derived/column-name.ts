import { hasUnwrittenId } from "../measures/records/members.ts";
import { namedKeysOf, type Place } from "../measures/records/place.ts";
import { isKeySeen } from "../measures/records/seen-keys.ts";

/** Why a derived column of these records can't have this name, if it can't. */
export function objectionToName(root: Place, name: string): string | undefined {
	if (name.trim() === "") return "A derived column needs a name.";
	if (name.startsWith("$") || name.includes(".")) {
		return "A derived column's name can't start with $ or hold a dot.";
	}
	const { settings } = root.collection;
	// An export may put a record whose id is a key or a file's name into `{ id, value }`.
	const canBeWrapped =
		typeof settings.id === "string" &&
		(root.kinds.join() !== "object" || !hasUnwrittenId(root) || isKeySeen(root, "id"));
	const reserved =
		typeof settings.id === "string" ? ["id", ...(canBeWrapped ? ["value"] : [])] : settings.id;
	const isTaken =
		reserved.includes(name) || namedKeysOf(root).includes(name) || isKeySeen(root, name);
	return isTaken
		? `'${name}' is already a field of ${settings.name}. Give the derived column another name.`
		: undefined;
}
