import type { ReactNode } from "react";

/** The bar across the top of a panel, level with the tabs. */
export function PanelHeader({ title, children }: { title?: string; children?: ReactNode }) {
	return (
		<div className="panel-header">
			{title && <h2 className="truncate">{title}</h2>}
			{children}
		</div>
	);
}
