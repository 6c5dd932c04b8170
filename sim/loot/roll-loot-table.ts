// Games store seeds, so the order of draws here is a promise: see docs/rewards.md.
import { rollDice } from "../dice/roll-dice.ts";
import { nextUint32, type Random } from "../shared/random.ts";
import { type Inputs, isLetIn, shareOf, totalWeight } from "./inputs.ts";
import type { LinkedEntry, LinkedTable } from "./linked.ts";

/** The quantity of each item that dropped, in the order in which each first did. */
export type Drops = Map<string, number>;

/** Uses a table once, and adds what it gives to `drops`. */
export function rollLootTable(
	table: LinkedTable,
	random: Random,
	inputs: Inputs = {},
	drops: Drops = new Map(),
): Drops {
	// A stack of our own, so that no chain of tables is too long.
	const inUse = [entriesTaken(table, 1, random, inputs)];
	for (let innermost = inUse.at(-1); innermost; innermost = inUse.at(-1)) {
		const taken = innermost.next();
		if (taken.done) {
			inUse.pop();
			continue;
		}
		const { item, table: inner, quantity } = taken.value;
		if (inner) inUse.push(entriesTaken(inner, rollDice(quantity, random), random, inputs));
		else if (item !== undefined) addDrop(drops, item, rollDice(quantity, random));
	}
	return drops;
}

function addDrop(drops: Drops, item: string, quantity: number): void {
	if (quantity > 0) drops.set(item, (drops.get(item) ?? 0) + quantity);
}

/** Draws only when asked for the next entry, so each is paid out in full before the next is drawn. */
function* entriesTaken(table: LinkedTable, uses: number, random: Random, inputs: Inputs) {
	for (let use = 0; use < uses; use++) {
		const rolls = rollDice(table.rolls, random);
		for (let roll = 0; roll < rolls; roll++) {
			if (table.pick === "each") yield* tryEach(table, random, inputs);
			else yield* pickOne(table, random, inputs);
		}
	}
}

function* tryEach(table: LinkedTable, random: Random, inputs: Inputs) {
	for (const entry of table.entries) {
		if (isLetIn(entry, inputs) && drawFraction(random) < shareOf(table, entry, inputs)) yield entry;
	}
}

/** One entry, or none where no weight is left. */
function pickOne(table: LinkedTable, random: Random, inputs: Inputs): LinkedEntry[] {
	const total = totalWeight(table, inputs);
	if (total === 0) return [];
	const mark = drawFraction(random);
	let passed = 0;
	for (const entry of table.entries) {
		passed += shareOf(table, entry, inputs);
		if (mark < passed / total) return [entry];
	}
	return [];
}

/** From 0 up to but not including 1. It has 53 bits, since 32 would misjudge a one-in-a-billion drop. */
function drawFraction(random: Random): number {
	const high = nextUint32(random) >>> 5;
	const low = nextUint32(random) >>> 6;
	return (high * 0x400_0000 + low) / 0x20_0000_0000_0000;
}
