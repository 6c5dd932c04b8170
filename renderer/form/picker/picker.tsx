import { ChevronDown } from "lucide-react";
import { Popover } from "radix-ui";
import { type ComponentProps, type ReactNode, useState } from "react";
import "./picker.css";

export type PickerButtonProps = Omit<ComponentProps<"button">, "value" | "children">;

interface PickerProps<Value> extends PickerButtonProps {
	/** What is chosen, in words. */
	readonly face: string | undefined;
	readonly placeholder: string;
	readonly lead?: ReactNode;
	/** Drawn only while it is open. */
	search(pick: (value: Value) => void): ReactNode;
	onPick(value: Value): void;
}

/** A button that shows a choice, and opens a search for another. */
export function Picker<Value>(props: PickerProps<Value>) {
	const { face, placeholder, lead, search, onPick, className = "", ...button } = props;
	const [open, setOpen] = useState(false);

	function pick(value: Value) {
		setOpen(false);
		onPick(value);
	}

	return (
		<Popover.Root open={open} onOpenChange={setOpen}>
			<Popover.Trigger {...button} className={`input picker ${className}`} role="combobox">
				{lead}
				<span className={face === undefined ? "truncate muted" : "truncate"}>
					{face ?? placeholder}
				</span>
				<ChevronDown aria-hidden />
			</Popover.Trigger>
			<Popover.Portal>
				<Popover.Content
					className="popover"
					aria-label={button["aria-label"]}
					align="start"
					sideOffset={4}
					collisionPadding={8}
				>
					{open && search(pick)}
				</Popover.Content>
			</Popover.Portal>
		</Popover.Root>
	);
}
