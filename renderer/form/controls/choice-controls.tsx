import { Switch } from "radix-ui";
import { toJson } from "../../../core/json/literal.ts";
import { isEqual } from "../../../core/json/value.ts";
import { Select } from "../../controls/select.tsx";
import { shownIn } from "../slot.ts";
import { type ControlProps, describing, placeholderFor, useSetter } from "./control-props.ts";
import { textOf } from "./typed-text.ts";

export function BooleanControl(props: ControlProps) {
	const set = useSetter(props);
	const checked = shownIn(props.slot) === true;
	return (
		<Switch.Root {...describing(props)} className="switch" checked={checked} onCheckedChange={set}>
			<Switch.Thumb />
		</Switch.Root>
	);
}

export function ChoiceControl(props: ControlProps) {
	const set = useSetter(props);
	const { slot } = props;
	const choices = slot.field.kind === "choice" ? slot.field.choices : [];
	const shown = shownIn(slot);
	const chosen = choices.findIndex(
		({ value }) => shown !== undefined && isEqual(value, toJson(shown)),
	);
	return (
		<Select
			id={props.id}
			label={props.name}
			placeholder={textOf(shown) || placeholderFor(slot)}
			value={String(chosen)}
			options={choices.map(({ label }, index) => ({ label, value: String(index) }))}
			onChange={(index) => {
				const choice = choices[Number(index)];
				if (choice) set(choice.value);
			}}
		/>
	);
}
