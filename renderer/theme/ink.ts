import { useMemo, useSyncExternalStore } from "react";
import type { Ink } from "../../sim/shared/pen.ts";

export type InkColours = Readonly<Record<Ink, string>>;

const DARK = "(prefers-color-scheme: dark)";

/** For CSS and SVG. */
export function inkColour(ink: Ink): string {
	return `var(--ink-${ink})`;
}

export function useTheme(): "dark" | "light" {
	return useSyncExternalStore(watchTheme, () => (matchMedia(DARK).matches ? "dark" : "light"));
}

/** For a 2D canvas, which can't read CSS variables. */
export function useInkColours(): InkColours {
	const theme = useTheme();
	return useMemo(() => {
		const colour = (ink: Ink) => resolveColour(`--ink-${ink}`, theme);
		return {
			blue: colour("blue"),
			orange: colour("orange"),
			ground: colour("ground"),
			path: colour("path"),
			marking: colour("marking"),
			wall: colour("wall"),
			brush: colour("brush"),
			water: colour("water"),
			guide: colour("guide"),
			highlight: colour("highlight"),
			text: colour("text"),
		};
	}, [theme]);
}

/** A token such as `--surface`, as `rgb(…)` or `rgba(…)`. */
export function resolveColour(token: string, theme: "dark" | "light"): string {
	const probe = document.body.appendChild(document.createElement("span"));
	probe.style.colorScheme = theme;
	probe.style.color = `var(${token})`;
	const { color } = getComputedStyle(probe);
	probe.remove();
	return color;
}

function watchTheme(onChange: () => void): () => void {
	const query = matchMedia(DARK);
	query.addEventListener("change", onChange);
	return () => query.removeEventListener("change", onChange);
}
