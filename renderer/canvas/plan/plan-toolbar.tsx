import { Magnet, MapPin, Pentagon, Plus, Spline, X } from "lucide-react";
import { startsWith } from "../../../core/json/pointer.ts";
import { Button, IconButton } from "../../controls/button.tsx";
import { Menu } from "../../controls/menu.tsx";
import { toWorld } from "../view.ts";
import { actionsOn } from "./actions.ts";
import { PickedFacts } from "./picked-facts.tsx";
import type { Tool } from "./plan.ts";
import type { PlanEditing } from "./use-plan-editing.ts";

const ICONS = { area: Pentagon, line: Spline, spot: MapPin };
const HOW_TO_DRAW = {
	area: "Click each corner, then Enter. Or drag a rectangle.",
	line: "Click each point, then Enter.",
	spot: "Click to place it. Hold Shift to place several.",
};

interface ToolbarProps {
	readonly editing: PlanEditing;
	/** What to do, while nothing is selected. */
	readonly hint: string;
	focusCanvas(): void;
}

export function PlanToolbar({ editing, hint, focusCanvas }: ToolbarProps) {
	const { plan, picked, sketching, view, size, snaps } = editing;
	const { sketch } = sketching;
	const tools = plan.tools.filter(
		({ within }) => !within || startsWith(picked?.piece.path ?? [], within),
	);

	function begin(tool: Tool) {
		editing.show(tool.layer, true);
		sketching.begin(tool, toWorld(view, { x: size.width / 2, y: size.height / 2 }));
		focusCanvas();
	}

	const entries = tools.map((tool) => ({
		label: tool.label,
		icon: ICONS[tool.shape],
		disabled: tool.refusal !== undefined,
		hint: tool.refusal,
		run: () => begin(tool),
	}));

	return (
		<div className="plan-toolbar">
			<Menu entries={entries}>
				<Button icon={Plus} disabled={tools.length === 0}>
					Add
				</Button>
			</Menu>
			{sketch && (
				<>
					<p className="truncate">
						<b>{sketch.tool.label}</b>{" "}
						<span className="muted">{HOW_TO_DRAW[sketch.tool.shape]}</span>
					</p>
					<IconButton icon={X} label="Stop adding" shortcut="Esc" onClick={sketching.cancel} />
				</>
			)}
			{!sketch && !picked && <p className="muted truncate">{hint}</p>}
			{!sketch && picked && (
				<>
					<PickedFacts picked={picked} editing={editing} />
					{actionsOn(editing).map(({ icon, label, hint, run }) => (
						<IconButton
							key={label}
							icon={icon}
							label={label}
							shortcut={hint}
							onClick={() => {
								run();
								focusCanvas();
							}}
						/>
					))}
				</>
			)}
			<IconButton
				icon={Magnet}
				label="Snap to the grid and to other points"
				shortcut="Alt reverses it"
				pressed={snaps}
				onClick={() => editing.setSnaps(!snaps)}
			/>
		</div>
	);
}
