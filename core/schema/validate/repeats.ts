import { isArray, isEqual, isObject, type Json, type JsonArray } from "../../json/value.ts";

export interface Repeat {
	readonly index: number;
	readonly first: number;
}

/** The elements that equal an earlier one. Hashing keeps this linear. */
export function repeatsIn(list: JsonArray): Repeat[] {
	const repeats: Repeat[] = [];
	const seen = new Map<Json, number[]>();
	list.forEach((item, index) => {
		const key = typeof item === "object" ? hashOf(item) : item;
		const alike = seen.get(key);
		const first = alike?.find((other) => isEqual(list[other], item));
		if (first !== undefined) repeats.push({ index, first });
		else if (alike) alike.push(index);
		else seen.set(key, [index]);
	});
	return repeats;
}

function hashOf(value: Json | undefined): number {
	if (typeof value === "number" && value === (value | 0)) return mix(1, value);
	if (isArray(value)) return value.reduce((hash: number, item) => mix(hash, hashOf(item)), 2);
	if (!isObject(value)) return hashOfText(String(value));
	// A sum, since the order of keys makes no difference.
	let sum = 3;
	for (const key of Object.keys(value)) sum = (sum + mix(hashOfText(key), hashOf(value[key]))) | 0;
	return sum;
}

function hashOfText(text: string): number {
	let hash = 4;
	for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
	return hash;
}

function mix(hash: number, part: number): number {
	const mixed = Math.imul(Math.imul(hash, 0x9e3779b1) ^ part, 0x85ebca6b);
	return mixed ^ (mixed >>> 15);
}
