import { formatPercent } from "../../canvas/format-number.ts";
import { Segmented } from "../../controls/segmented.tsx";
import type { Tier } from "./read-tiers.ts";
import type { TierEdits } from "./use-tier-edits.ts";

const LOWER = [
	{ value: "include", label: "Include" },
	{ value: "replace", label: "Replace" },
] as const;

interface TierCardProps {
	readonly tier: Tier;
	readonly below: Tier | undefined;
	readonly colour: string;
	readonly chance: number | undefined;
	readonly edits: TierEdits;
}

/** A tier's key in the chart, and what it does with the tier below. */
export function TierCard({ tier, below, colour, chance, edits }: TierCardProps) {
	return (
		<li className="tier-card" data-selected={tier === edits.selected || undefined}>
			<p className="tier-card-title">
				<span className="tier-swatch" style={{ background: colour }} />
				<strong className="truncate">{tier.name}</strong>
				{chance !== undefined && <span>{formatPercent(chance)}</span>}
			</p>
			<p className="muted truncate">{givenBy(tier, below)}</p>
			{below && (
				<Segmented
					label={`What ${tier.name} does with ${below.name}`}
					value={tier.lower}
					options={LOWER}
					onChange={(lower) => edits.setLower(tier, lower)}
				/>
			)}
		</li>
	);
}

function givenBy({ loot, lower }: Tier, below: Tier | undefined): string {
	const included = below && lower === "include" ? [`all of ${below.name}`] : [];
	return [...loot, ...included].join(" + ") || "No loot";
}
