import { useCallback } from "react";
import { PlanEditor } from "../../canvas/plan/plan-editor.tsx";
import type { Source } from "../../canvas/plan/source.ts";
import { usePlans } from "../../canvas/plan/use-plans.ts";
import { useGame } from "../../state/index.ts";
import type { VisualEditorProps } from "../visual-editor.ts";
import { mapPlan } from "./map-plan.ts";

export function MapEditor(props: VisualEditorProps) {
	const units = useGame()?.now.units;
	const planOf = useCallback((source: Source) => mapPlan(source, units), [units]);
	const { plan, saved } = usePlans(props, planOf);
	const hint = "Click a shape for its corners, or drag it whole.";
	return <PlanEditor record={props.record} label="Map" hint={hint} plan={plan} saved={saved} />;
}
