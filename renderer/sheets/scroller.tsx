import type { ComponentProps, ReactNode } from "react";
import "./scroller.css";

interface ScrollerProps {
	readonly label: string;
	readonly className: string;
	readonly children: ReactNode;
}

/** In the order of Tab, so that the arrow keys can scroll it. */
const BY_KEYBOARD: ComponentProps<"section"> = { tabIndex: 0 };

/** A table that scrolls by itself, under choices that stay in view. */
export function Scroller({ label, className, children }: ScrollerProps) {
	return (
		<section className={`import-scroller ${className}`} aria-label={label} {...BY_KEYBOARD}>
			<table className="table">{children}</table>
		</section>
	);
}
