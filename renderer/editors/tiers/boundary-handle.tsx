import { formatNumber } from "../../canvas/format-number.ts";
import { Handle } from "../../canvas/handle.tsx";
import { clamp, nudge, roundStep, snap } from "../../canvas/snap.ts";
import { type Plot, unitsPerPixel } from "../chart/plot.ts";
import { HALF_BAR, movedMinimum, roomFor } from "./boundaries.ts";
import type { Tier } from "./read-tiers.ts";
import type { TierEdits } from "./use-tier-edits.ts";

/** How far above the plot the knobs sit. */
export const KNOB_RISE = 14;
const DIGIT_PIXELS = 7;

interface BoundaryHandleProps {
	readonly plot: Plot;
	readonly tiers: readonly Tier[];
	readonly tier: Tier;
	readonly edits: TierEdits;
	onDragStart(): void;
	onDragEnd(): void;
}

/** The line where a tier starts, under a knob that shows its minimum. */
export function BoundaryHandle({ plot, tiers, tier, edits, ...drag }: BoundaryHandleProps) {
	const text = `${formatNumber(tier.min)}+`;
	const width = text.length * DIGIT_PIXELS + 12;
	const height = plot.bottom - plot.top + KNOB_RISE;
	const scorePerPixel = unitsPerPixel(plot.x);
	const moveTo = (wanted: number, merge?: string) =>
		edits.setMinimum(tier, movedMinimum(tiers, tier, wanted), merge);
	return (
		<Handle
			{...drag}
			className="tier-boundary"
			at={{ x: plot.x(tier.min - HALF_BAR), y: plot.top - KNOB_RISE }}
			axis="x"
			label={`Minimum score of ${tier.name}`}
			value={tier.min}
			limits={roomFor(tiers, tier)}
			selected={tier === edits.selected}
			onSelect={() => edits.select(tier)}
			onDrag={({ to }) => {
				const pixel = clamp(to.x, { minimum: plot.left, maximum: plot.right });
				moveTo(snap(plot.x.invert(pixel) + HALF_BAR, scorePerPixel, { integer: true }));
			}}
			onNudge={({ x, y }) =>
				moveTo(
					nudge(tier.min, x + y, roundStep(scorePerPixel, { integer: true })),
					`tier ${tier.index}`,
				)
			}
		>
			<rect x={-5} width={10} height={height} fill="transparent" />
			<line y2={height} />
			<rect className="handle-knob" x={-width / 2} y={-9} width={width} height={18} rx={9} />
			<text dy="0.35em">{text}</text>
		</Handle>
	);
}
