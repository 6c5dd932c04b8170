import { isList, type Literal, type LiteralMap, propertiesOf } from "../../json/literal.ts";
import { valuesByKey } from "./samples.ts";

/** Objects that hold others like themselves, as the nodes of a dialogue or a skill tree do. */
export interface Tree {
	/** The keys under which a node has a node, or a list of them. */
	readonly branches: ReadonlySet<string>;
	/** At every depth. */
	readonly nodes: readonly LiteralMap[];
}

export function treeOf(roots: readonly LiteralMap[]): Tree | undefined {
	const byKey = valuesByKey(roots);
	const branches = [...byKey].flatMap(([key, values]) => {
		const inner = valuesByKey(values.flatMap(nodesIn));
		const shared = [...inner.keys()].filter((innerKey) => byKey.has(innerKey));
		return inner.has(key) && shared.length * 2 > Math.min(inner.size, byKey.size) ? [key] : [];
	});
	if (branches.length === 0) return undefined;
	const nodes = [...roots];
	for (const node of nodes) {
		for (const key of branches) for (const inner of nodesIn(node.get(key))) nodes.push(inner);
	}
	return { branches: new Set(branches), nodes };
}

function nodesIn(value: Literal | undefined): LiteralMap[] {
	return (isList(value) ? value : [value]).flatMap((each) => propertiesOf(each) ?? []);
}
