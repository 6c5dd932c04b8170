import { PackageOpen } from "lucide-react";
import { useMemo } from "react";
import { entryChances } from "../../../core/odds/loot-odds.ts";
import { isLetIn } from "../../../sim/loot/inputs.ts";
import { linkLootTable } from "../../../sim/loot/link.ts";
import type { InputLimits, LinkedEntry, LinkedTable } from "../../../sim/loot/linked.ts";
import { formatNumber, formatPercent } from "../../canvas/format-number.ts";
import { EmptyState } from "../../controls/empty-state.tsx";
import { select, useGame } from "../../state/index.ts";
import { useTrialInputs } from "../odds/trial-inputs.ts";
import { useItemNames } from "../odds/use-item-names.ts";
import { whyUnlinked } from "../odds/why-unlinked.ts";
import type { VisualEditorProps } from "../visual-editor.ts";
import "./loot.css";

const MOST_ENTRIES = 300;

/** What the weights come to: each entry's chance on one roll. Choosing one goes to it in the form. */
export function LootEditor({ record }: VisualEditorProps) {
	const content = useGame()?.now;
	const table = useMemo(() => content && linkLootTable(content, record.id), [content, record.id]);
	if (!table) return null;
	if (table.ok) return <Entries table={table.value} />;
	return (
		<EmptyState icon={PackageOpen} title="No chances to show">
			{whyUnlinked(record).message}
		</EmptyState>
	);
}

function Entries({ table }: { readonly table: LinkedTable }) {
	const { inputs } = useTrialInputs();
	const nameOf = useItemNames();
	const chances = entryChances(table, inputs);
	const rows = table.entries.slice(0, MOST_ENTRIES).map((entry, index) => ({
		index,
		name: entry.item === undefined ? (entry.table?.id ?? "Nothing") : nameOf(entry.item),
		note: noteOn(entry),
		chance: chances[index] ?? 0,
		isOut: !isLetIn(entry, inputs),
	}));
	return (
		<section className="loot-entries">
			<h3 className="section-title">
				{table.pick === "each" ? "Each roll tries every entry" : "Each roll picks one entry"}
			</h3>
			{rows.map(({ index, name, note, chance, isOut }) => (
				<button key={index} type="button" onClick={() => select(["entries", index], "visual")}>
					<span className="truncate">
						{name} <span className="muted">{note}</span>
					</span>
					<span className="loot-bar">
						<span style={{ width: `${chance * 100}%` }} />
					</span>
					<span className={isOut ? "muted" : undefined}>
						{isOut ? "Left out" : formatPercent(chance)}
					</span>
				</button>
			))}
			{chances.length > rows.length && (
				<p className="muted">and {formatNumber(chances.length - rows.length)} more</p>
			)}
		</section>
	);
}

function noteOn({ table, quantity: { min, max }, share, when }: LinkedEntry): string {
	const [least, most] = [min, max].map((end) => formatNumber(Math.max(0, end)));
	return [
		...(table ? ["table"] : []),
		...(min === 1 && max === 1 ? [] : [least === most ? `×${most}` : `×${least}–${most}`]),
		...(typeof share === "number" ? [] : [`by ${share.input}`]),
		...when.flatMap(limitsText),
	].join(" · ");
}

function limitsText({ input, min, max }: InputLimits): string[] {
	return [
		...(Number.isFinite(min) ? [`${input} ≥ ${formatNumber(min)}`] : []),
		...(Number.isFinite(max) ? [`${input} ≤ ${formatNumber(max)}`] : []),
	];
}
