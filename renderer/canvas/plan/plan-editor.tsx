import { useEffect, useRef } from "react";
import type { RecordView } from "../../compiler/views.ts";
import { RightClickMenu } from "../../controls/menu.tsx";
import { useSize } from "../use-size.ts";
import { ZoomControls } from "../zoom-controls.tsx";
import { actionsOn } from "./actions.ts";
import { departures } from "./departures.ts";
import { LayerList } from "./layer-list.tsx";
import { keyOf } from "./picking.ts";
import type { Plan } from "./plan.ts";
import { PlanCanvas } from "./plan-canvas.tsx";
import { PlanNote } from "./plan-note.tsx";
import { PlanToolbar } from "./plan-toolbar.tsx";
import { type PlanEditing, usePlanEditing } from "./use-plan-editing.ts";
import "../canvas.css";
import "./plan.css";

interface PlanEditorProps {
	readonly record: RecordView;
	/** The canvas's accessible name. */
	readonly label: string;
	/** What to do, while nothing is selected. */
	readonly hint: string;
	readonly plan: Plan;
	/** The plan of the record as it is on disk. */
	readonly saved: Plan | undefined;
}

export function PlanEditor({ record, label, hint, plan, saved }: PlanEditorProps) {
	const [measure, size] = useSize();
	const editing = usePlanEditing(record, plan, size);
	const { root, focusCanvas } = useKeyboardOnSelection(editing);
	const departed = departures(saved?.pieces ?? [], plan.pieces);
	return (
		<div className="plan-editor" ref={root}>
			<PlanToolbar editing={editing} hint={hint} focusCanvas={focusCanvas} />
			<div className="plan-side">
				<LayerList editing={editing} />
				<ZoomControls panZoom={editing.panZoom} />
			</div>
			<RightClickMenu entries={actionsOn(editing)}>
				<div className="canvas-frame" ref={measure}>
					{size.width > 0 && (
						<PlanCanvas
							label={label}
							editing={editing}
							departed={departed.filter(({ layer }) => editing.isShown(layer))}
						/>
					)}
				</div>
			</RightClickMenu>
			<PlanNote editing={editing} uses={record.uses} />
		</div>
	);
}

/** While the canvas has the keyboard, whatever is selected takes it: a new corner, or a removed one's neighbour. */
function useKeyboardOnSelection({ picked }: PlanEditing) {
	const root = useRef<HTMLDivElement>(null);
	const key = picked && keyOf(picked);

	useEffect(() => {
		const canvas = canvasIn(root.current);
		const { activeElement, body } = document;
		// The keyboard falls to the body when what had it is removed.
		if (!canvas || !(activeElement === body || canvas.contains(activeElement))) return;
		const marks = [...canvas.querySelectorAll<SVGElement>("[data-key]")];
		(marks.find(({ dataset }) => dataset.key === key) ?? canvas).focus({ preventScroll: true });
	}, [key]);

	return { root, focusCanvas: () => canvasIn(root.current)?.focus() };
}

function canvasIn(root: Element | null) {
	return root?.querySelector<SVGElement>(".plan-canvas");
}
