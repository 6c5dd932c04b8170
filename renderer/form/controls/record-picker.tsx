import { Command } from "cmdk";
import { Check, ChevronDown } from "lucide-react";
import { Popover } from "radix-ui";
import { type ComponentProps, useMemo, useState } from "react";
import type { ReferenceTarget } from "../../../core/project/project.ts";
import { counted } from "../../../core/schema/words.ts";
import type { RecordChoice } from "../../compiler/views.ts";
import { matching } from "../../controls/matching.ts";
import { useChoices } from "../../state/index.ts";

const CHOICES_SHOWN = 50;

type Held = string | number | boolean;

interface PickerProps extends Omit<ComponentProps<"button">, "value"> {
	readonly target: ReferenceTarget;
	/** What the reference holds, as text. */
	readonly value: string | undefined;
	readonly placeholder: string;
	offers?(value: Held): boolean;
	onPick(value: Held): void;
}

/** The record that a reference holding `value` leads to. */
export function useChosen(target: ReferenceTarget, value: string | undefined) {
	const choices = useChoices(target);
	return useMemo(() => choices?.find((choice) => String(choice.value) === value), [choices, value]);
}

/** Shows the record that is referred to by its label, and searches for another. */
export function RecordPicker({ target, value, placeholder, offers, onPick, ...rest }: PickerProps) {
	const [open, setOpen] = useState(false);
	const chosen = useChosen(target, value);
	const label = target.none.some((none) => String(none) === value) ? "None" : chosen?.label;
	return (
		<Popover.Root open={open} onOpenChange={setOpen}>
			<Popover.Trigger {...rest} className="input record-picker" role="combobox">
				<span className={value === undefined ? "truncate muted" : "truncate"}>
					{label ?? value ?? placeholder}
				</span>
				<ChevronDown aria-hidden />
			</Popover.Trigger>
			<Popover.Portal>
				<Popover.Content
					className="popover record-search"
					aria-label={rest["aria-label"]}
					align="start"
					sideOffset={4}
					collisionPadding={8}
				>
					<RecordSearch
						target={target}
						chosen={chosen}
						offers={offers}
						onPick={(picked) => {
							setOpen(false);
							onPick(picked);
						}}
					/>
				</Popover.Content>
			</Popover.Portal>
		</Popover.Root>
	);
}

interface SearchProps extends Pick<PickerProps, "target" | "offers" | "onPick"> {
	readonly chosen: RecordChoice | undefined;
}

function RecordSearch({ target, chosen, offers, onPick }: SearchProps) {
	const [query, setQuery] = useState("");
	const all = useChoices(target) ?? [];
	const found = matching(all, query, ({ label, value }) => [label, String(value)]).filter(
		(choice) => offers?.(choice.value) ?? true,
	);
	const [none] = target.keys || query !== "" ? [] : target.none;
	const where = target.to.join(", ");
	return (
		<Command label={`Search ${where}`} shouldFilter={false} defaultValue={chosen && keyFor(chosen)}>
			<Command.Input
				className="input"
				placeholder={`Search ${where}`}
				value={query}
				onValueChange={setQuery}
				data-own-undo
			/>
			<Command.List>
				{none !== undefined && (
					<Command.Item className="menu-item muted" onSelect={() => onPick(none)}>
						None
					</Command.Item>
				)}
				{found.slice(0, CHOICES_SHOWN).map((choice) => (
					<Command.Item
						key={keyFor(choice)}
						className="menu-item"
						value={keyFor(choice)}
						onSelect={() => onPick(choice.value)}
					>
						<Check aria-hidden visibility={choice === chosen ? "visible" : "hidden"} />
						<span className="truncate">{choice.label}</span>
						<span className="truncate muted">{detailOf(choice)}</span>
					</Command.Item>
				))}
			</Command.List>
			{found.length === 0 && <p className="muted">Nothing in {where} matches.</p>}
			{found.length > CHOICES_SHOWN && (
				<p className="muted">{counted(found.length, "record")}. Type to narrow them down.</p>
			)}
		</Command>
	);
}

function keyFor({ collection, id }: RecordChoice): string {
	return `${collection}/${id}`;
}

function detailOf({ value, label, draft }: RecordChoice): string {
	return [String(value) === label ? "" : value, draft ? "(draft)" : ""].join(" ").trim();
}
