import { Dices } from "lucide-react";
import { valueAt } from "../../../core/json/pointer.ts";
import { distributionOf } from "../../../core/odds/distribution.ts";
import { rollSpans } from "../../../core/odds/tier-odds.ts";
import { parseDice } from "../../../sim/dice/parse-dice.ts";
import { inputValue } from "../../../sim/loot/inputs.ts";
import { BONUS } from "../../../sim/loot/roll-reward-set.ts";
import { EmptyState } from "../../controls/empty-state.tsx";
import { useTrialInputs } from "../odds/trial-inputs.ts";
import type { VisualEditorProps } from "../visual-editor.ts";
import { tierColour } from "./boundaries.ts";
import { readRewardSet } from "./read-tiers.ts";
import { ScoreChart } from "./score-chart.tsx";
import { TierCard } from "./tier-card.tsx";
import { useTierEdits } from "./use-tier-edits.ts";
import "./tiers.css";

export function TiersEditor(props: VisualEditorProps) {
	const { record, field } = props;
	const set = readRewardSet(valueAt(record.value, field.path));
	const edits = useTierEdits(props, set.tiers);
	const bonus = useTrialInputs(({ inputs }) => inputValue(inputs, BONUS));
	const dice = parseDice(set.roll);
	if (!dice.ok) {
		return (
			<EmptyState icon={Dices} title="Set the roll below">
				{dice.message}
			</EmptyState>
		);
	}

	const roll = distributionOf(dice.value);
	const spans = rollSpans(roll, set.trouble ? [] : set.tiers.map(({ min }) => min), bonus);
	const saved = readRewardSet(valueAt(record.saved, field.path));
	const savedMinimums = saved.trouble ? [] : saved.tiers.map(({ min }) => min);
	return (
		<div className="chart-editor">
			<ScoreChart {...{ set, savedMinimums, roll, bonus, spans, edits }} />
			{set.trouble && <p className="tiers-trouble chart-trouble">{set.trouble}</p>}
			<ol className="tier-cards" aria-label="Tiers">
				{set.tiers.map((tier, place) => (
					<TierCard
						key={tier.index}
						{...{ tier, edits }}
						below={set.tiers[place - 1]}
						colour={tierColour(place, set.tiers.length)}
						chance={spans[place + 1]?.p}
					/>
				))}
			</ol>
		</div>
	);
}
