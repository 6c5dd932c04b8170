import { SeverityIcon } from "../../controls/severity-icon.tsx";
import { keyOf } from "./picking.ts";
import type { PlanEditing } from "./use-plan-editing.ts";

/** Over the canvas: what couldn't be done, or else what there is to know of the selection. */
export function PlanNote({ editing: { picked, problems, refusal } }: { editing: PlanEditing }) {
	const problem = picked && (problems.get(keyOf(picked)) ?? problems.get(picked.piece.key));
	const severity = refusal ? "warning" : problem?.severity;
	const message = refusal ?? problem?.message ?? picked?.pin?.loose;
	return (
		<div className="plan-note" aria-live="polite">
			{message && (
				<p>
					{severity && <SeverityIcon severity={severity} />}
					{message}
				</p>
			)}
		</div>
	);
}
