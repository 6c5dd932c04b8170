import type { Point, Size } from "../../canvas/geometry.ts";

const GAP_PIXELS = 12;

/** Beside the pointer, on whichever sides have more room. */
export function Tip({ text, at, within }: { text: string; at: Point; within: Size }) {
	const across =
		at.x < within.width / 2
			? { left: at.x + GAP_PIXELS }
			: { right: within.width - at.x + GAP_PIXELS };
	const down =
		at.y < within.height / 2
			? { top: at.y + GAP_PIXELS }
			: { bottom: within.height - at.y + GAP_PIXELS };
	return (
		<div className="preview-tip" role="tooltip" style={{ ...across, ...down }}>
			{text}
		</div>
	);
}
