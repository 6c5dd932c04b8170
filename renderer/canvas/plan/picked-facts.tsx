import type { ReferenceTarget } from "../../../core/project/project.ts";
import { succeed } from "../../../core/result.ts";
import { type OneOfProps, Select } from "../../controls/select.tsx";
import { useChoices } from "../../state/index.ts";
import type { Picked } from "./picking.ts";
import { placeInWords } from "./pin-handle.tsx";
import type { PieceChoice } from "./plan.ts";
import type { PlanEditing } from "./use-plan-editing.ts";

/** What the selection is and where, and the choices that it offers. */
export function PickedFacts({
	picked: { piece, pin },
	editing,
}: {
	picked: Picked;
	editing: PlanEditing;
}) {
	function select({ path, label, value, options }: PieceChoice) {
		const props = {
			label: `${label} of ${piece.label}`,
			value,
			onChange(chosen: string) {
				const operations = [{ kind: "set", path, value: chosen }] as const;
				editing.apply(succeed({ label: `Set ${label}`, operations, select: piece.path }));
			},
		};
		if ("to" in options) return <ReferenceSelect key={label} {...props} target={options} />;
		return <Select key={label} {...props} options={options} />;
	}

	return (
		<>
			<p className="truncate">
				<b>{(pin ?? piece).label}</b>{" "}
				{pin && <span className="plan-place">{pin.placeInWords ?? placeInWords(pin.at)}</span>}
			</p>
			{piece.choices?.map(select)}
		</>
	);
}

function ReferenceSelect({
	target,
	...props
}: Omit<OneOfProps<string>, "options"> & { target: ReferenceTarget }) {
	const options = (useChoices(target) ?? []).map(({ value, label }) => ({
		value: `${value}`,
		label,
	}));
	return <Select {...props} options={options} />;
}
