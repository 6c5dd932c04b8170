import type { ReactNode } from "react";
import type { Field } from "../../../core/schema/field.ts";
import type { Slot } from "../slot.ts";
import { AddControl } from "./add-control.tsx";
import { AssetControl } from "./asset-control.tsx";
import { BooleanControl, ChoiceControl } from "./choice-controls.tsx";
import { ColourControl } from "./colour-control.tsx";
import type { ControlProps } from "./control-props.ts";
import { DiceControl, DiceHint } from "./dice-control.tsx";
import { IdControl } from "./id-control.tsx";
import { NumberControl } from "./number-control.tsx";
import { ReferenceControl, ReferenceHint } from "./reference-control.tsx";
import { JsonControl, TextControl } from "./text-controls.tsx";
import "./controls.css";

interface ControlKind {
	Input(props: ControlProps): ReactNode;
	/** What the value comes to, shown beside it. */
	Hint?(props: { slot: Slot }): ReactNode;
}

/** By `x-editor`. */
const ANNOTATED = new Map<string | undefined, ControlKind>([
	["dice", { Input: DiceControl, Hint: DiceHint }],
	["color", { Input: ColourControl }],
	["image", { Input: AssetControl }],
]);

const PLAIN: Record<Field["kind"], ControlKind> = {
	number: { Input: NumberControl },
	text: { Input: TextControl },
	boolean: { Input: BooleanControl },
	choice: { Input: ChoiceControl },
	object: { Input: AddControl },
	list: { Input: AddControl },
	json: { Input: JsonControl },
};

export function Control(props: ControlProps) {
	const { Input } = controlFor(props.slot);
	return <Input {...props} />;
}

export function ControlHint({ slot }: { slot: Slot }) {
	const { Hint } = controlFor(slot);
	return Hint && <Hint slot={slot} />;
}

function controlFor({ field, value, role }: Slot): ControlKind {
	const holdsMany = field.kind === "object" || field.kind === "list";
	// A value of the wrong shape is shown as it is written, so that it can be seen and mended.
	if (value !== undefined && value !== null && (holdsMany || typeof value === "object")) {
		return PLAIN.json;
	}
	if (holdsMany) return PLAIN[field.kind];
	if (field.reference && !field.reference.keys) {
		return { Input: ReferenceControl, Hint: ReferenceHint };
	}
	if (role === "id" && field.kind !== "choice") return { Input: IdControl };
	if (field.asset !== undefined && field.kind === "text") return { Input: AssetControl };
	return ANNOTATED.get(field.editor) ?? PLAIN[field.kind];
}
