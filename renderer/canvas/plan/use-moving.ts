import { type PointerEvent, useRef, useState } from "react";
import type { Operation } from "../../../core/json/operation.ts";
import { add, subtract } from "../../../sim/shared/vector.ts";
import { select } from "../../state/index.ts";
import type { Point } from "../geometry.ts";
import { type Drag, useDrag } from "../use-drag.ts";
import { toWorld, type View } from "../view.ts";
import { type Edge, middleOf } from "./edges.ts";
import { shifted } from "./edits.ts";
import type { Picked } from "./picking.ts";
import type { Piece } from "./plan.ts";
import { magnetsFor, type Snapped, snapOffset, snapPoint } from "./snapping.ts";

/** A piece, one of its pins, or the middle of an edge, which becomes a new pin. */
export interface Grip extends Picked {
	readonly edge?: Edge;
}

/** As things stood when it was pressed. */
interface Held extends Grip {
	readonly pieces: readonly Piece[];
	readonly view: View;
}

interface Table {
	readonly pieces: readonly Piece[];
	readonly view: View;
	readonly snaps: boolean;
	setDragging(dragging: boolean): void;
}

/** One drag serves the whole canvas, since what is dragged may be replaced on the way. */
export function useMoving({ pieces, view, snaps, setDragging }: Table) {
	const [held, setHeld] = useState<Held>();
	const [snapped, setSnapped] = useState<Snapped>();
	const written = useRef("[]");

	/** Most moves snap to where the last one did, and an edit replays the preview. */
	function write(drag: Drag, operations: readonly Operation[]) {
		const text = JSON.stringify(operations);
		if (text !== written.current) drag.redo(operations);
		written.current = text;
	}

	function move({ piece, pin, edge, pieces, view: atPress }: Held, drag: Drag) {
		const magnets = snaps === drag.altKey ? undefined : magnetsFor(pieces, { piece, pin });
		const snapping = { scale: view.scale, magnets, fence: piece.fence };
		// Not `delta` alone, since the wheel may zoom on the way.
		const pressed = toWorld(atPress, subtract(drag.pointer, drag.delta));
		const travel = subtract(toWorld(view, drag.pointer), pressed);
		const offset = drag.shiftKey ? straightened(travel) : travel;
		const from = edge ? middleOf(edge) : pin?.at;
		if (!from) {
			const points = piece.pins.map(({ at }) => at);
			const round = snapOffset(points, offset, snapping);
			write(
				drag,
				piece.pins.flatMap(({ at, moveTo }) => moveTo(shifted(at, round, piece.fence))),
			);
			return;
		}
		const free = snapPoint(add(from, offset), snapping);
		const isKept = (axis: "x" | "y") => offset[axis] === 0 && pin !== undefined && !pin.loose;
		const at = { x: isKept("x") ? from.x : free.at.x, y: isKept("y") ? from.y : free.at.y };
		const added = edge && piece.insert?.(edge.index, at);
		write(drag, added?.ok ? added.value.operations : (pin?.moveTo(at) ?? []));
		if (added?.ok && !snapped) select(added.value.select, "visual");
		setSnapped({ ...free, at });
	}

	const { grip } = useDrag({
		stepLabel: held?.edge
			? `Add ${held.piece.pinNoun}`
			: `Move ${(held?.pin ?? held?.piece)?.label}`,
		onDrag: (drag) => held && move(held, drag),
		onDragStart: () => setDragging(true),
		onDragEnd() {
			setDragging(false);
			setSnapped(undefined);
			written.current = "[]";
		},
	});

	function grab(event: PointerEvent, gripped: Grip) {
		setHeld({ ...gripped, pieces, view });
		grip.onPointerDown(event);
	}

	return { snapped, grab };
}

function straightened({ x, y }: Point): Point {
	return Math.abs(x) >= Math.abs(y) ? { x, y: 0 } : { x: 0, y };
}
