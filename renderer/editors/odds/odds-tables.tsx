import type { Odds } from "../../../core/odds/odds.ts";
import { formatNumber, formatPercent } from "../../canvas/format-number.ts";
import { openRecord } from "../../state/index.ts";
import { Figure } from "./figure.tsx";
import { useNames } from "./use-names.ts";

const MOST_ITEMS = 300;
const NEVER = { chance: 0, mean: 0 };

export interface OddsVersions {
	readonly odds: Odds;
	/** Under the same inputs. */
	readonly saved: Odds | undefined;
}

export function TierTable({ odds, saved }: OddsVersions) {
	if (odds.tiers.length === 0) return null;
	// A tier is known by its place, so that renaming it is no change, unless tiers came or went.
	const savedChance = (name: string, i: number) =>
		saved?.tiers.length === odds.tiers.length
			? saved.tiers[i]?.p
			: saved && (saved.tiers.find((tier) => tier.name === name)?.p ?? 0);
	const rows = odds.tiers.map(({ name, p }, i) => ({ key: i, name, p, was: savedChance(name, i) }));
	if (odds.underFirstTier > 0 || saved?.underFirstTier) {
		rows.unshift({ key: -1, name: "No tier", p: odds.underFirstTier, was: saved?.underFirstTier });
	}
	return (
		<table className="table odds-table" aria-label="Tier odds">
			<thead>
				<tr>
					<th>Tier</th>
					<th className="numeric">Chance</th>
				</tr>
			</thead>
			<tbody>
				{rows.map(({ key, name, p, was }) => (
					<tr key={key}>
						<th scope="row" className={key < 0 ? "muted" : undefined}>
							{name}
						</th>
						<Figure value={p} saved={was} format={formatPercent} />
					</tr>
				))}
			</tbody>
		</table>
	);
}

export function ItemTable({ odds, saved }: OddsVersions) {
	const nameOf = useNames("items");
	const now = new Map(odds.items.map((of) => [of.item, of]));
	const before = new Map(saved?.items.map((of) => [of.item, of]));
	const items = [...new Set([...now.keys(), ...before.keys()])];
	if (items.length === 0) return <p className="muted">No items drop yet. Add some loot below.</p>;
	return (
		<table className="table odds-table" aria-label="Item odds">
			{items.length > MOST_ITEMS && (
				<caption className="muted">
					The first {MOST_ITEMS} of {formatNumber(items.length)}. <code>muster odds</code> lists
					them all.
				</caption>
			)}
			<thead>
				<tr>
					<th>Item</th>
					<th className="numeric">At least one</th>
					<th className="numeric">Mean quantity</th>
				</tr>
			</thead>
			<tbody>
				{items.slice(0, MOST_ITEMS).map((id) => {
					const { chance, mean } = now.get(id) ?? NEVER;
					const was = saved && (before.get(id) ?? NEVER);
					return (
						<tr key={id}>
							<th scope="row">
								<button
									type="button"
									className="odds-item"
									onClick={() => openRecord({ collection: "items", id })}
								>
									{nameOf(id)}
								</button>
							</th>
							<Figure value={chance} saved={was?.chance} format={formatPercent} />
							<Figure value={mean} saved={was?.mean} format={formatNumber} />
						</tr>
					);
				})}
			</tbody>
		</table>
	);
}
