import fc from "fast-check";
import { findNodeAtLocation, parseTree, stripComments } from "jsonc-parser";
import { expect, test } from "vitest";
import { editText, textEditBetween } from "../../../core/json/edit.ts";
import { layoutOf } from "../../../core/json/print.ts";
import { documents, newKeys } from "./documents.ts";

const RUNS = { numRuns: 2000 };

// The model shares no code with the editor: it is JSON.parse and plain mutation.
const read = (text) =>
	JSON.parse(stripComments(text).replace(/("(?:[^"\\]|\\.)*")|,(?=\s*[\]}])/g, "$1"));
const at = (root, path) => path.reduce((value, step) => value[step], root);
const isContainer = (value) => typeof value === "object" && value !== null;
const put = (parent, key, value) =>
	Object.defineProperty(parent, key, {
		value,
		enumerable: true,
		configurable: true,
		writable: true,
	});
const canonical = (value) =>
	JSON.stringify(value, (_, inner) =>
		isContainer(inner) && !Array.isArray(inner)
			? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
			: inner,
	);

function pathsOf(value, path = []) {
	if (!isContainer(value)) return [path];
	const steps = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
	return [path, ...steps.flatMap((step) => pathsOf(value[step], [...path, step]))];
}

function applyToModel(root, { kind, path, value, to }) {
	const [parent, step] = [at(root, path.slice(0, -1)), path.at(-1)];
	if (kind === "set") put(parent, step, value);
	else if (kind === "insert") parent.splice(step, 0, value);
	else if (kind === "move") parent.splice(to, 0, ...parent.splice(step, 1));
	else if (Array.isArray(parent)) parent.splice(step, 1);
	else {
		if (kind === "rename") put(parent, to, parent[step]);
		delete parent[step];
	}
	return root;
}

const values = fc.oneof(documents.map(read), fc.jsonValue({ maxDepth: 2 }));

function operationsOn(root) {
	return fc
		.constantFrom(...pathsOf(root).filter((path) => isContainer(at(root, path))))
		.chain((home) => {
			const parent = at(root, home);
			const list = Array.isArray(parent);
			const steps = list ? [...parent.keys()] : Object.keys(parent);
			const make = (kind, step, rest = {}) =>
				fc.record({ kind: fc.constant(kind), path: step.map((each) => [...home, each]), ...rest });
			const freshKeys = newKeys.filter((key) => !Object.hasOwn(parent, key));
			const adding = make(list ? "insert" : "set", list ? fc.nat(steps.length) : freshKeys, {
				value: values,
			});
			if (steps.length === 0) return adding;
			const present = fc.constantFrom(...steps);
			const reordering = make(list ? "move" : "rename", present, {
				to: list ? present : freshKeys,
			});
			return fc.oneof(
				adding,
				reordering,
				make("set", present, { value: values }),
				make("remove", present),
			);
		});
}

const edits = documents.chain((text) => fc.tuple(fc.constant(text), operationsOn(read(text))));

function edited(text, operation) {
	const result = editText(text, [operation]);
	expect(result).toMatchObject({ ok: true });
	return result.value;
}

function nodeAt(text, path) {
	const { offset, length } =
		findNodeAtLocation(parseTree(text, [], { allowTrailingComma: true }), path) ?? {};
	return offset === undefined
		? undefined
		: { offset, end: offset + length, text: text.slice(offset, offset + length) };
}

test("any edit gives the value that was meant", () => {
	const property = fc.property(edits, ([text, operation]) => {
		const meant = applyToModel(read(text), operation);
		expect(canonical(read(edited(text, operation)))).toBe(canonical(meant));
	});
	fc.assert(property, RUNS);
});

test("setting a value changes nothing outside it, and no edit anything outside its list or object", () => {
	const property = fc.property(edits, ([text, operation]) => {
		const own = operation.kind === "set" && nodeAt(text, operation.path);
		const { offset, end } = own || nodeAt(text, operation.path.slice(0, -1));
		const after = edited(text, operation);
		expect(after.slice(0, offset)).toBe(text.slice(0, offset));
		expect(after.slice(after.length - (text.length - end))).toBe(text.slice(end));
	});
	fc.assert(property, RUNS);
});

test("the other members, and every comment outside the edited value, stay byte for byte", () => {
	const property = fc.property(edits, ([text, operation]) => {
		const after = edited(text, operation);
		const home = operation.path.slice(0, -1);
		const target = ["set", "remove"].includes(operation.kind) && nodeAt(text, operation.path);
		const siblings = pathsOf(read(text)).filter(
			(path) => String(path.slice(0, -1)) === String(home) && path.length === home.length + 1,
		);
		for (const path of siblings) {
			if (!target || path.at(-1) !== operation.path.at(-1))
				expect(after).toContain(nodeAt(text, path).text);
		}
		// A removed property's own text begins at its key.
		const keyAt =
			target && operation.kind === "remove" && typeof operation.path.at(-1) === "string"
				? text.lastIndexOf(`${JSON.stringify(operation.path.at(-1))}:`, target.offset - 1)
				: target?.offset;
		const outside = target ? text.slice(0, keyAt) + text.slice(target.end) : text;
		for (const [comment] of outside.matchAll(/\/\/ §.*\[?|\/\* §[^/]*\//g))
			expect(after).toContain(comment);
	});
	fc.assert(property, RUNS);
});

test("a batch gives the same text as its operations one at a time", () => {
	const runOf = (root, left) =>
		left === 0
			? fc.constant([])
			: operationsOn(root).chain((operation) => {
					const next = applyToModel(structuredClone(root), structuredClone(operation));
					return runOf(next, left - 1).map((rest) => [operation, ...rest]);
				});
	const batches = documents.chain((text) => fc.tuple(fc.constant(text), runOf(read(text), 12)));
	const property = fc.property(batches, ([text, operations]) => {
		// A batch keeps to the layout that the file had when it began.
		const layout = layoutOf(text);
		const stepwise = operations.reduce(
			(now, each) => editText(now, [each], { layout }).value,
			text,
		);
		expect(editText(text, operations)).toEqual({ ok: true, value: stepwise });
	});
	fc.assert(property, { numRuns: 400, seed: 20_260_105, endOnFailure: true });
});

test("setting any value to what it already is changes nothing", () => {
	const property = fc.property(documents, (text) => {
		const root = read(text);
		const operations = pathsOf(root).map((path) => ({ kind: "set", path, value: at(root, path) }));
		expect(editText(text, operations)).toEqual({ ok: true, value: text });
	});
	fc.assert(property, { numRuns: 300 });
});

test("the edit between two texts turns one into the other, and splits no CRLF or emoji", () => {
	const texts = fc.string({ unit: fc.constantFrom("a", "\r", "\n", "😀", "😁"), maxLength: 6 });
	const property = fc.property(texts, texts, (before, after) => {
		const { offset, length, text } = textEditBetween(before, after) ?? {
			offset: 0,
			length: 0,
			text: "",
		};
		expect(before.slice(0, offset) + text + before.slice(offset + length)).toBe(after);
		expect(text.isWellFormed()).toBe(true);
		for (const cut of [offset, offset + length])
			expect(before.slice(cut - 1, cut + 1)).not.toBe("\r\n");
	});
	fc.assert(property, RUNS);
});
