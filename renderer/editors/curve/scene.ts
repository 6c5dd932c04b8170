import type { Curve } from "../../../sim/generated/content.ts";
import type { Point } from "../../canvas/geometry.ts";
import { type Framing, framingOf } from "./framing.ts";
import { type Fitted, fitted } from "./overlays/fit.ts";
import type { Overlay, Overlays } from "./overlays/use-overlays.ts";
import type { CurveVersions } from "./versions.ts";

export type FittedOverlay = Overlay & Fitted & { readonly curve: Curve };

/** All that must hold still while a point is dragged. */
export interface Scene {
	readonly framing: Framing;
	/** The points that the overlays are fitted to. */
	readonly onto: readonly Point[];
	readonly overlays: readonly FittedOverlay[];
}

/** The axes take in the overlays, but only the edited curve says whether edits keep to whole numbers. */
export function sceneOf({ curve, before }: CurveVersions, { all, fit }: Overlays): Scene {
	const onto = curve.points;
	const overlays = all.flatMap(({ curve: other, ...overlay }) =>
		other ? [{ ...overlay, curve: other, ...fitted(other, onto, fit) }] : [],
	);
	const own = [...onto, ...(before?.points ?? [])];
	const { across, up } = framingOf([...own, ...overlays.flatMap(({ drawn }) => drawn.points)]);
	return { framing: { ...framingOf(own), across, up }, onto, overlays };
}
