/** Tables that contain each other, directly or not; usually one table, which is in no cycle. */
export interface Nest<Table> {
	readonly tables: readonly Table[];
	readonly isCycle: boolean;
}

interface Visit<Table> {
	readonly table: Table;
	readonly order: number;
	readonly inner: Iterator<Table>;
	/** The earliest visit, still open, that this table leads back to. */
	earliest: number;
	open: boolean;
	leadsBack: boolean;
}

/**
 * Every table that `roots` reach, each after all those that it contains. This is Tarjan's search
 * for strongly connected components, on a stack of its own so that no chain is too long.
 */
export function innermostFirst<Table>(
	roots: Iterable<Table>,
	tablesIn: (table: Table) => Iterable<Table>,
): Nest<Table>[] {
	const nests: Nest<Table>[] = [];
	const visits = new Map<Table, Visit<Table>>();
	const trail: Visit<Table>[] = [];
	const open: Visit<Table>[] = [];

	function enter(table: Table) {
		const order = visits.size;
		const inner = tablesIn(table)[Symbol.iterator]();
		const visit = { table, order, inner, earliest: order, open: true, leadsBack: false };
		visits.set(table, visit);
		trail.push(visit);
		open.push(visit);
	}

	function leadBack(visit: Visit<Table>, order: number) {
		visit.earliest = Math.min(visit.earliest, order);
		visit.leadsBack = true;
	}

	function leave(visit: Visit<Table>) {
		trail.pop();
		const outer = trail.at(-1);
		if (outer && visit.earliest < visit.order) return leadBack(outer, visit.earliest);
		const members = open.splice(open.lastIndexOf(visit));
		for (const member of members) member.open = false;
		nests.push({ tables: members.map((member) => member.table), isCycle: visit.leadsBack });
	}

	function advance(visit: Visit<Table>) {
		const next = visit.inner.next();
		if (next.done) return leave(visit);
		const known = visits.get(next.value);
		if (!known) enter(next.value);
		else if (known.open) leadBack(visit, known.order);
	}

	for (const root of roots) {
		if (!visits.has(root)) enter(root);
		for (let visit = trail.at(-1); visit; visit = trail.at(-1)) advance(visit);
	}
	return nests;
}
