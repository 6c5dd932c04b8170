import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface EmptyStateProps {
	readonly icon: LucideIcon;
	readonly title: string;
	/** What to do next. */
	readonly children: ReactNode;
	readonly action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps) {
	return (
		<div className="empty-state">
			<span className="empty-state-icon">
				<Icon aria-hidden />
			</span>
			<p className="empty-state-title">{title}</p>
			<p className="muted">{children}</p>
			{action && <div className="empty-state-action">{action}</div>}
		</div>
	);
}
