import { SeverityIcon } from "../../controls/severity-icon.tsx";
import { keyOf, type Picked } from "./picking.ts";
import type { PlanEditing } from "./use-plan-editing.ts";

const HOW_TO_LOOK = "Scroll to zoom. To pan, drag the bare ground or hold Space.";
const HOW_TO_SKETCH = "Arrow keys and Enter place points too. Escape stops.";

/** Under the canvas: what couldn't be done, or else what is wrong, or else what to do next. */
export function PlanNote({ editing }: { editing: PlanEditing }) {
	const { plan, picked, problems, refusal, sketching } = editing;
	const [anyProblem] = problems.values();
	const own = picked && (problems.get(keyOf(picked)) ?? problems.get(picked.piece.key));
	// Moving one thing may put another at fault, as a wall does a waypoint.
	const problem = own ?? anyProblem;
	const severity = refusal ? "warning" : problem?.severity;
	const advice = sketching.sketch
		? HOW_TO_SKETCH
		: picked
			? adviceOn(picked)
			: (plan.note ?? HOW_TO_LOOK);
	const message = refusal ?? problem?.message ?? advice;
	return (
		<p className="plan-note" aria-live="polite" title={message}>
			{severity && <SeverityIcon severity={severity} />}
			<span className={severity ? "truncate" : "truncate muted"}>{message}</span>
		</p>
	);
}

function adviceOn({ piece, pin }: Picked): string {
	if (!pin) return `Drag it, or one ${piece.pinNoun}. Click a plus to add a ${piece.pinNoun}.`;
	return pin.loose ?? "Drag it, or use the arrow keys. Shift keeps a drag straight.";
}
