import {
	type KeyboardEvent,
	type MouseEvent,
	type PointerEvent,
	useCallback,
	useState,
} from "react";
import { followPointer } from "../../canvas/follow-pointer.ts";
import { type Point, pointIn } from "../../canvas/geometry.ts";
import { usePanZoom } from "../../canvas/use-pan-zoom.ts";
import { useSize } from "../../canvas/use-size.ts";
import { fitView, toWorld } from "../../canvas/view.ts";
import { ZoomControls } from "../../canvas/zoom-controls.tsx";
import type { Playback } from "../playback.ts";
import type { Frame } from "../run/frame.ts";
import { figuresIn } from "../run/marks.ts";
import { Legend } from "./legend.tsx";
import { figureAt } from "./paint-figure.ts";
import { useArrowSteering } from "./use-arrow-steering.ts";
import { usePainting } from "./use-painting.ts";

const MARGIN_PIXELS = 12;

interface StageProps {
	readonly playback: Playback;
	readonly frame: Frame;
	readonly subject: string | undefined;
}

/** The run, drawn. Click a figure to pick it or the ground to steer; drag the steered figure to lead it, or anything else to pan. */
export function Stage({ playback, frame, subject }: StageProps) {
	const [measure, size] = useSize();
	const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
	const [hover, setHover] = useState<Point>();
	const { min, max } = frame.bounds;
	const world = { ...min, width: max.x - min.x, height: max.y - min.y };
	const panZoom = usePanZoom(fitView(world, size, MARGIN_PIXELS), size);
	const { view, surface } = panZoom;
	usePainting(canvas, { marks: frame.marks, size, view, selected: subject });

	const figures = figuresIn(frame.marks);
	const hovered = hover && figureAt(figures, view, hover);
	const arrows = useArrowSteering(
		figures.find((figure) => figure.steered),
		(to) => playback.steer(to),
	);
	const attach = useCallback(
		(element: HTMLCanvasElement | null) => {
			setCanvas(element);
			surface.ref(element);
		},
		[surface.ref],
	);

	function onPointerDown(event: PointerEvent) {
		const element = event.currentTarget;
		if (event.button !== 0 || !figureAt(figures, view, pointIn(element, event))?.steered) {
			surface.onPointerDown(event);
			return;
		}
		followPointer(element, event.nativeEvent, {
			start() {},
			move: (_, moved) => playback.steer(toWorld(view, pointIn(element, moved))),
			end() {},
		});
	}

	function onClick(event: MouseEvent) {
		const pixel = pointIn(event.currentTarget, event);
		const figure = figureAt(figures, view, pixel);
		if (figure) playback.select(figure.id === subject ? undefined : figure.id);
		else if (frame.steerable) playback.steer(toWorld(view, pixel));
		else playback.select(undefined);
	}

	function onKeyDown(event: KeyboardEvent) {
		arrows.onKeyDown(event);
		surface.onKeyDown(event);
		if (event.key === "Escape") playback.select(undefined);
		if (event.key === " " && !event.repeat) playback.togglePlay();
	}

	return (
		<>
			<div className="preview-stage" ref={measure}>
				<canvas
					ref={attach}
					tabIndex={0}
					aria-label="The scenario, playing"
					title={hovered?.name}
					data-cursor={hovered ? "figure" : frame.steerable ? "steer" : "pan"}
					onPointerDown={onPointerDown}
					onPointerMove={(event) => setHover(pointIn(event.currentTarget, event))}
					onPointerLeave={() => setHover(undefined)}
					onClick={onClick}
					onKeyDown={onKeyDown}
					onKeyUp={arrows.onKeyUp}
					onBlur={arrows.onBlur}
				/>
			</div>
			<div className="preview-key">
				<Legend entries={frame.legend} />
				<ZoomControls panZoom={panZoom} />
			</div>
		</>
	);
}
