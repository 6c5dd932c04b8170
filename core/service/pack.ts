// A project's files in one response: the length of a JSON index, the index, then each file's bytes.
import type { Unreadable } from "../compile/compilation.ts";
import { decode, encode } from "../json/encoding.ts";
import type { DiskFile } from "./messages.ts";

const INDEX_START = Uint32Array.BYTES_PER_ELEMENT;

type IndexEntry =
	| { readonly path: string; readonly hash: string; readonly length: number }
	| { readonly path: string; readonly unreadable: Unreadable };

export function packFiles(files: readonly DiskFile[]): Uint8Array<ArrayBuffer> {
	const index = encode(JSON.stringify(files.map(indexEntryOf)), "utf-8");
	const parts = [index, ...files.flatMap((file) => ("bytes" in file ? [file.bytes] : []))];
	const packed = new Uint8Array(parts.reduce((sum, part) => sum + part.length, INDEX_START));
	new DataView(packed.buffer).setUint32(0, index.length);
	let offset = INDEX_START;
	for (const part of parts) {
		packed.set(part, offset);
		offset += part.length;
	}
	return packed;
}

/** Each file's `bytes` is a view of `packed`, not a copy. */
export function unpackFiles(packed: Uint8Array): DiskFile[] {
	let offset = INDEX_START;
	const take = (length: number) => {
		offset += length;
		if (offset > packed.length) throw new Error("The project's files arrived cut short.");
		return packed.subarray(offset - length, offset);
	};
	const index = decode(take(new DataView(packed.buffer, packed.byteOffset).getUint32(0)));
	if (!("text" in index)) throw new Error(index.message);
	const entries: IndexEntry[] = JSON.parse(index.text);
	return entries.map((entry) =>
		"length" in entry ? { path: entry.path, hash: entry.hash, bytes: take(entry.length) } : entry,
	);
}

function indexEntryOf(file: DiskFile): IndexEntry {
	return "bytes" in file ? { path: file.path, hash: file.hash, length: file.bytes.length } : file;
}
