import { type ComponentProps, type KeyboardEvent, type MouseEvent, useRef } from "react";
import { Drawing } from "../drawing.tsx";
import { ScaleBar } from "../scale-bar.tsx";
import { Alignments, Grid, SavedOutline, SketchShape } from "./guides.tsx";
import { KEYS_IN_WORDS, obeyKey } from "./keys.ts";
import { PieceOutline, PieceShape } from "./piece-shape.tsx";
import { EdgeHandles, PinHandle } from "./pin-handle.tsx";
import type { Piece } from "./plan.ts";
import type { PlanEditing } from "./use-plan-editing.ts";
import { useSpaceHeld } from "./use-space-held.ts";

interface PlanCanvasProps {
	readonly label: string;
	readonly editing: PlanEditing;
	/** Where pieces were when the record was last saved. */
	readonly departed: readonly Piece[];
}

export function PlanCanvas({ label, editing, departed }: PlanCanvasProps) {
	const { plan, pieces, view, size, picked, dragging, panZoom, sketching, moving } = editing;
	const isSpaceHeld = useSpaceHeld();
	const wasGroundPressed = useRef(false);
	const shapes = pieces.filter(({ shape, pins }) => shape !== "spot" && pins.length > 0);

	// Every area's corners at once would bury the picture.
	const showsPins = (piece: Piece) =>
		piece.shape !== "area" || piece === picked?.piece || editing.problems.has(piece.key);

	function onKeyDown(event: KeyboardEvent) {
		if (dragging) return;
		sketching.onKeyDown(event);
		if (event.key === " " || (!sketching.sketch && obeyKey(event, editing))) event.preventDefault();
		panZoom.surface.onKeyDown(event);
	}

	/** By the press, since a click is the canvas's too if a handle has appeared under it meanwhile. */
	function deselectOnBareGround() {
		if (wasGroundPressed.current) editing.pick(undefined);
	}

	function onContextMenu(event: MouseEvent) {
		const isOnGround = event.target === event.currentTarget;
		if (isOnGround || !picked || sketching.sketch) event.preventDefault();
	}

	return (
		<svg
			{...size}
			{...panZoom.surface}
			className="canvas-surface plan-canvas"
			role="application"
			aria-label={label}
			aria-description={KEYS_IN_WORDS}
			// biome-ignore lint/a11y/noNoninteractiveTabindex: it pans and zooms by keyboard
			tabIndex={0}
			data-scale={view.scale}
			data-dragging={dragging || undefined}
			onKeyDown={onKeyDown}
			onPointerDownCapture={({ target, currentTarget }) => {
				wasGroundPressed.current = target === currentTarget;
			}}
			onContextMenu={onContextMenu}
			onClick={deselectOnBareGround}
		>
			<Drawing view={view} draw={(pen) => plan.draw(pen, editing.isShown)} />
			{editing.snaps && <Grid view={view} size={size} />}
			{departed.map((piece) => (
				<SavedOutline key={piece.key} piece={piece} view={view} />
			))}
			{shapes.map((piece) => (
				<PieceShape key={piece.key} piece={piece} editing={editing} />
			))}
			{shapes.map((piece) => (
				<PieceOutline key={piece.key} piece={piece} editing={editing} />
			))}
			{moving.snapped && <Alignments snapped={moving.snapped} view={view} />}
			{picked && !dragging && <EdgeHandles piece={picked.piece} editing={editing} />}
			{inFrontOrder(pieces.filter(showsPins)).flatMap((piece) =>
				piece.pins.map((pin) => (
					<PinHandle key={pin.key} piece={piece} pin={pin} editing={editing} />
				)),
			)}
			<ScaleBar at={{ x: 10, y: size.height - 10 }} scale={view.scale} unit={plan.unit} />
			{sketching.sketch && <SketchShape sketch={sketching.sketch} view={view} />}
			{sketching.sketch && <Sheet cursor="crosshair" {...sketching.sheet} />}
			{isSpaceHeld && <Sheet cursor="grab" />}
		</svg>
	);
}

/** An area's corners are there only because they are wanted, so nothing may cover them. */
function inFrontOrder(pieces: readonly Piece[]): Piece[] {
	return pieces.toSorted((a, b) => Number(a.shape === "area") - Number(b.shape === "area"));
}

/** Keeps the pointer from the pieces beneath it. */
function Sheet(props: ComponentProps<"rect">) {
	return <rect width="100%" height="100%" fill="transparent" {...props} />;
}
