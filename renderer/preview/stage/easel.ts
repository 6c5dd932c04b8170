import type { View } from "../../canvas/view.ts";
import type { InkColours } from "../../theme/ink.ts";

/** A canvas ready to be painted on, in CSS pixels. */
export interface Easel {
	readonly context: CanvasRenderingContext2D;
	readonly view: View;
	readonly colours: InkColours;
	readonly fontFamily: string;
	/** The id of the figure that the designer picked. */
	readonly selected: string | undefined;
	/** The id of the figure that the line under the pointer speaks of. */
	readonly pointedOut: string | undefined;
}
