import { useMemo, useState } from "react";
import { oddsOf, type RewardCollection } from "../../../core/odds/odds.ts";
import type { Content } from "../../../sim/generated/content.ts";
import type { RecordView } from "../../compiler/views.ts";
import { openProblem } from "../../state/index.ts";
import { type InputRange, inputRanges } from "./input-ranges.ts";
import { InputSliders } from "./input-sliders.tsx";
import { ItemTable, type OddsVersions, TierTable } from "./odds-tables.tsx";
import { useTrialInputs } from "./trial-inputs.ts";
import { whyUnlinked } from "./why-unlinked.ts";
import "../chart/chart.css";
import "./odds.css";

interface OddsPanelProps {
	readonly record: RecordView;
	/** Where in `now` and `saved` to find the record's id. */
	readonly collection: RewardCollection;
	readonly now: Content;
	readonly saved: Content;
}

/** Exact odds, beside the saved version's. While the content is at fault, the last good ones stay. */
export function OddsPanel({ record, collection, now, saved }: OddsPanelProps) {
	const { inputs } = useTrialInputs();
	const { id } = record;
	const odds = useMemo(
		() => oddsOf(now, { collection, id }, inputs),
		[now, collection, id, inputs],
	);
	const before = useMemo(
		() => oddsOf(saved, { collection, id }, inputs),
		[saved, collection, id, inputs],
	);
	const ranges = useMemo(() => inputRanges(now, collection, id), [now, collection, id]);
	const obstacle = odds.ok ? undefined : whyUnlinked(record);
	const problem = obstacle?.problem;

	const [lastGood, setLastGood] = useState<OddsVersions & { ranges: readonly InputRange[] }>();
	const savedOdds = before.ok ? before.value : undefined;
	if (odds.ok && (lastGood?.odds !== odds.value || lastGood.saved !== savedOdds)) {
		setLastGood({ odds: odds.value, saved: savedOdds, ranges });
	}

	return (
		<div className="live-result">
			{obstacle && (
				<p className="odds-trouble" role="status">
					{lastGood && "These odds are out of date. "}
					{obstacle.message}{" "}
					{problem && (
						<button type="button" className="link" onClick={() => openProblem(problem)}>
							Show me
						</button>
					)}
				</p>
			)}
			{lastGood && (
				<>
					<InputSliders ranges={lastGood.ranges} />
					<TierTable {...lastGood} />
					<ItemTable {...lastGood} />
				</>
			)}
		</div>
	);
}
