import { CircleAlert, TriangleAlert } from "lucide-react";
import type { Severity } from "../../core/problem.ts";

export function SeverityIcon({ severity }: { severity: Severity }) {
	const Icon = severity === "error" ? CircleAlert : TriangleAlert;
	return (
		<Icon className="severity-icon" data-severity={severity} role="img" aria-label={severity} />
	);
}
