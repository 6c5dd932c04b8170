import type { Ink } from "../../sim/shared/pen.ts";
import { inkColour } from "../theme/ink.ts";
import "./canvas.css";

/** Someone or something that stands on the ground. */
export interface Token {
	readonly ink: Ink;
	readonly shape: "figure" | "diamond" | "dot";
	/** In world units. */
	readonly radius?: number | undefined;
	readonly badge?: string | undefined;
	/** A few characters beneath it. */
	readonly caption?: string | undefined;
}

/** However far out the view is, there is something to take hold of. */
const LEAST_PIXELS = { figure: 6.5, diamond: 5, dot: 4 };
/** A smaller one has room for only one character. */
const ROOMY_PIXELS = 8;
const LARGEST_BADGE_PIXELS = 20;

export function tokenPixels({ shape, radius = 0 }: Token, scale: number): number {
	return Math.max(LEAST_PIXELS[shape], radius * scale);
}

/** Drawn round (0, 0). As in the preview, blue is round and orange is square. */
export function TokenShape({ token, radius }: { token: Token; radius: number }) {
	const { caption } = token;
	const letters = [...(token.badge ?? "")];
	const badge = letters.slice(0, radius < ROOMY_PIXELS ? 1 : 2).join("");
	const fontSize = Math.min(LARGEST_BADGE_PIXELS, radius * (badge.length > 1 ? 1.05 : 1.35));
	return (
		<g className="token" color={inkColour(token.ink)}>
			<path className="token-body" d={outlineOf(token, radius)} />
			{badge && <text fontSize={fontSize}>{badge}</text>}
			{caption && (
				<text className="token-caption" y={radius + 9}>
					{caption}
				</text>
			)}
		</g>
	);
}

export function outlineOf({ shape, ink }: Token, r: number): string {
	if (shape === "diamond") return `M0 ${-1.3 * r}L${r} 0L0 ${1.3 * r}L${-r} 0Z`;
	const half = 0.9 * r;
	if (shape === "figure" && ink === "orange") return `M${-half} ${-half}H${half}V${half}H${-half}Z`;
	return `M${-r} 0A${r} ${r} 0 0 0 ${r} 0A${r} ${r} 0 0 0 ${-r} 0Z`;
}
