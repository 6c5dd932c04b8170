import { create } from "zustand";
import type { Curve } from "../../../../sim/generated/content.ts";
import type { RecordView } from "../../../compiler/views.ts";
import { useGame } from "../../../state/index.ts";
import type { Fit } from "./fit.ts";

/** Each has a colour and a dash in curve.css. */
const STYLES = [0, 1, 2, 3, 4];

interface Laid {
	readonly id: string;
	readonly style: number;
}

interface Comparison {
	readonly laid: readonly Laid[];
	readonly fit: Fit;
}

export interface Overlay extends Laid {
	readonly name: string;
	/** Undefined while it has an error, or once it is deleted. */
	readonly curve: Curve | undefined;
}

export interface Overlays {
	readonly all: readonly Overlay[];
	readonly fit: Fit;
	readonly isFull: boolean;
	offers(id: string): boolean;
	add(id: string): void;
	remove(id: string): void;
	setFit(fit: Fit): void;
}

const NONE: Comparison = { laid: [], fit: "none" };

/** By the address of the record that they lie over. They last while the app is open, and are never saved. */
const useComparisons = create<Readonly<Record<string, Comparison>>>(() => ({}));

export function useOverlays({ collection, id: ownId }: RecordView): Overlays {
	const address = `${collection}/${ownId}`;
	const { laid, fit } = useComparisons((all) => all[address] ?? NONE);
	const curves = useGame()?.now.curves;
	const change = (to: Partial<Comparison>) =>
		useComparisons.setState({ [address]: { laid, fit, ...to } });
	const freeStyle = STYLES.find((style) => laid.every((each) => each.style !== style));
	return {
		all: laid.map((each) => {
			const curve = curves?.find(({ id }) => id === each.id);
			return { ...each, curve, name: curve?.name || each.id };
		}),
		fit,
		isFull: freeStyle === undefined,
		offers: (id) => `curves/${id}` !== address && laid.every((each) => each.id !== id),
		add: (id) => change({ laid: [...laid, { id, style: freeStyle ?? 0 }] }),
		remove: (id) => change({ laid: laid.filter((each) => each.id !== id) }),
		setFit: (chosen) => change({ fit: chosen }),
	};
}
