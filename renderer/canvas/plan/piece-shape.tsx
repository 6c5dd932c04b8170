import type { MouseEvent } from "react";
import { pathThrough } from "../drawing.tsx";
import { pointIn } from "../geometry.ts";
import { toWorld } from "../view.ts";
import { splitting } from "./commands.ts";
import { onEdge } from "./edges.ts";
import { type Piece, pointsOf } from "./plan.ts";
import type { PlanEditing } from "./use-plan-editing.ts";

/** A thin line can be grabbed from this wide a band. */
const GRAB_PIXELS = 10;

interface PieceProps {
	readonly piece: Piece;
	readonly editing: PlanEditing;
}

/** An area or a line, unseen over its picture: what is pressed to select and move the whole of it. */
export function PieceShape({ piece, editing }: PieceProps) {
	const { view, picked, pick, moving, problems } = editing;
	const whole = { piece, pin: undefined };
	const d = pathThrough(view, pointsOf(piece), piece.shape === "area");

	function addPin(event: MouseEvent<SVGElement>) {
		const surface = event.currentTarget.ownerSVGElement;
		const found = surface && onEdge(piece, toWorld(view, pointIn(surface, event)));
		if (found) editing.apply(splitting(piece, found.edge, view.scale, found.at));
	}

	return (
		// biome-ignore lint/a11y/useSemanticElements: a drawing can't hold a button
		<g
			className="plan-piece"
			role="button"
			tabIndex={0}
			aria-label={piece.label}
			aria-description={problems.get(piece.key)?.message}
			aria-pressed={picked?.piece === piece}
			data-key={piece.key}
			onFocus={() => pick(whole)}
			onPointerDown={(event) => {
				if (event.button !== 1) pick(whole);
				moving.grab(event, whole);
			}}
		>
			<title>{problems.get(piece.key)?.message ?? piece.label}</title>
			{piece.shape === "area" && <path className="plan-piece-inside" d={d} />}
			{/* biome-ignore lint/a11y/noStaticElementInteractions: Enter on a pin does the same */}
			<path
				className="plan-piece-edge"
				d={d}
				strokeWidth={Math.max(GRAB_PIXELS, (piece.width ?? 0) * view.scale)}
				onDoubleClick={addPin}
			/>
			<path className="plan-piece-hover" d={d} />
		</g>
	);
}

/** Over everything else, the edge of a piece that is selected or at fault. */
export function PieceOutline({ piece, editing: { view, picked, problems } }: PieceProps) {
	const problem = problems.get(piece.key)?.severity;
	if (picked?.piece !== piece && !problem) return null;
	const d = pathThrough(view, pointsOf(piece), piece.shape === "area");
	return <path className="plan-outline" d={d} data-shape={piece.shape} data-problem={problem} />;
}
