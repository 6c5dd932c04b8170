import { useMemo } from "react";
import { PlanEditor } from "../../canvas/plan/plan-editor.tsx";
import { Source } from "../../canvas/plan/source.ts";
import { useGame } from "../../state/index.ts";
import type { VisualEditorProps } from "../visual-editor.ts";
import { mapPlan } from "./map-plan.ts";

export function MapEditor({ record, field }: VisualEditorProps) {
	const units = useGame()?.now.units;
	const { value, saved } = record;
	const plan = useMemo(() => mapPlan(Source.of(value, field), units), [value, field, units]);
	const savedPlan = useMemo(
		() => (saved === undefined ? undefined : mapPlan(Source.of(saved, field), units)),
		[saved, field, units],
	);
	const hint = "Click a shape for its corners, or drag it whole.";
	return <PlanEditor record={record} label="Map" hint={hint} plan={plan} saved={savedPlan} />;
}
