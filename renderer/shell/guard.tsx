import { Bug } from "lucide-react";
import type { ReactNode } from "react";
import { ErrorBoundary, type FallbackProps } from "react-error-boundary";
import { Button } from "../controls/button.tsx";
import { EmptyState } from "../controls/empty-state.tsx";

/** Keeps a fault of ours to one panel, so that the designer can still save. It tries again when `subject` changes. */
export function Guard({ subject, children }: { subject: unknown; children: ReactNode }) {
	return (
		<ErrorBoundary FallbackComponent={Fault} resetKeys={[subject]}>
			{children}
		</ErrorBoundary>
	);
}

function Fault({ error, resetErrorBoundary }: FallbackProps) {
	return (
		<EmptyState
			icon={Bug}
			title="Muster couldn't draw this"
			action={<Button onClick={() => resetErrorBoundary()}>Try again</Button>}
		>
			Your edits are kept, and can be saved. {String(error)}
		</EmptyState>
	);
}
