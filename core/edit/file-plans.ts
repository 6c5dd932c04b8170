import type { Compilation } from "../compile/compilation.ts";
import { append } from "../groups.ts";
import type { Operation } from "../json/operation.ts";
import type { Path } from "../json/pointer.ts";
import { type Result, succeed } from "../result.ts";
import { editFile, type FileChange } from "./changes.ts";

/** Records come or go at `place`, which is a path in the file as it was. */
interface Shift {
	readonly place: Path;
	readonly operation: Operation;
}

/** Gathers all that is to happen to each file, so that each is edited once. */
export class FilePlans {
	readonly #edits = new Map<string, Operation[]>();
	readonly #shifts = new Map<string, Shift[]>();
	readonly #whole = new Map<string, string | undefined>();

	edit(file: string, operations: readonly Operation[]): void {
		for (const operation of operations) append(this.#edits, file, operation);
	}

	shift(file: string, place: Path, operation: Operation): void {
		append(this.#shifts, file, { place, operation });
	}

	/** Makes a file, or with no text deletes it. */
	replace(file: string, text: string | undefined): void {
		this.#whole.set(file, text);
	}

	carryOut(compilation: Compilation): Result<FileChange[]> {
		const changes: FileChange[] = [...this.#whole].map(([file, text]) => ({ file, text }));
		for (const file of new Set([...this.#edits.keys(), ...this.#shifts.keys()])) {
			if (this.#whole.has(file)) continue;
			// From the end of the file back, so that no shift moves the place of one still to come.
			const shifts = (this.#shifts.get(file) ?? []).sort((a, b) => comparePlaces(b.place, a.place));
			const operations = (this.#edits.get(file) ?? []).concat(shifts.map((each) => each.operation));
			const edited = editFile(compilation, file, operations);
			if (!edited.ok) return edited;
			changes.push(...edited.value);
		}
		return succeed(changes);
	}
}

function comparePlaces(a: Path, b: Path): number {
	for (const [depth, ours] of a.entries()) {
		const theirs = b[depth];
		if (theirs === undefined) break;
		if (ours === theirs) continue;
		if (typeof ours === "number" && typeof theirs === "number") return ours < theirs ? -1 : 1;
		if (typeof ours !== typeof theirs) return typeof ours === "number" ? 1 : -1;
		return String(ours) < String(theirs) ? -1 : 1;
	}
	return a.length - b.length;
}
