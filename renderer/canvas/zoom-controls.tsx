import { Minus, Plus, Scan } from "lucide-react";
import { IconButton } from "../controls/button.tsx";
import type { PanZoom } from "./use-pan-zoom.ts";
import "./canvas.css";

/** Sits in the corner of a `.canvas-frame`. */
export function ZoomControls({ panZoom }: { panZoom: PanZoom }) {
	return (
		<div className="zoom-controls">
			<IconButton icon={Minus} label="Zoom out" shortcut="−" onClick={panZoom.zoomOut} />
			<IconButton icon={Plus} label="Zoom in" shortcut="+" onClick={panZoom.zoomIn} />
			<IconButton
				icon={Scan}
				label="Zoom to fit"
				shortcut="0"
				disabled={!panZoom.moved}
				onClick={panZoom.showAll}
			/>
		</div>
	);
}
