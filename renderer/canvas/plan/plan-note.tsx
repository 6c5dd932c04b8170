import type { Problem } from "../../../core/problem.ts";
import { addressOf } from "../../../core/project/address.ts";
import type { RecordView } from "../../compiler/views.ts";
import { SeverityIcon } from "../../controls/severity-icon.tsx";
import { useCompiled } from "../../state/compiled.ts";
import { openProblem } from "../../state/index.ts";
import { keyOf, type Picked } from "./picking.ts";
import type { PlanEditing } from "./use-plan-editing.ts";

const HOW_TO_LOOK = "Scroll to zoom. To pan, drag the bare ground or hold Space.";
const HOW_TO_SKETCH = "Arrow keys and Enter place points too. Escape stops.";

/** Under the canvas: what couldn't be done, or else what is wrong, or else what to do next. */
export function PlanNote({ editing, uses }: { editing: PlanEditing; uses: RecordView["uses"] }) {
	const { plan, picked, problems, refusal, sketching } = editing;
	const [anyProblem] = problems.values();
	const own = picked && (problems.get(keyOf(picked)) ?? problems.get(picked.piece.key));
	// Moving one thing may put another at fault, as a wall does a waypoint.
	const problem = own ?? anyProblem;
	const elsewhere = useProblemAmong(uses);
	if (elsewhere && !refusal && !problem && !sketching.sketch) return <Elsewhere {...elsewhere} />;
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

/** A wall may be sound in itself, and yet stand where a scenario places someone. */
function useProblemAmong(uses: RecordView["uses"]) {
	const listed = useCompiled(({ problems }) => problems.listed);
	const labels = new Map(uses.map((use) => [addressOf(use), use.label]));
	const [problem, ...others] = listed.filter(({ record = "" }) => labels.has(record));
	return problem && { problem, label: labels.get(problem.record ?? ""), more: others.length };
}

function Elsewhere({ problem, label, more }: { problem: Problem; label?: string; more: number }) {
	return (
		<p className="plan-note" aria-live="polite" title={problem.message}>
			<SeverityIcon severity={problem.severity} />
			<button type="button" className="link truncate" onClick={() => openProblem(problem)}>
				{label}: {problem.message}
			</button>
			{more > 0 && <span className="plan-more muted">and {more} more</span>}
		</p>
	);
}

function adviceOn({ piece, pin }: Picked): string {
	if (!pin) return `Drag it, or one ${piece.pinNoun}. Click a plus to add a ${piece.pinNoun}.`;
	return pin.loose ?? "Drag it, or use the arrow keys. Shift keeps a drag straight.";
}
