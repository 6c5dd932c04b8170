import type { LucideIcon } from "lucide-react";
import { ContextMenu, DropdownMenu } from "radix-ui";
import type { ReactElement } from "react";
import { useAfterClosing } from "./use-after-closing.ts";

export interface MenuEntry {
	readonly label: string;
	readonly icon?: LucideIcon;
	/** Shown faintly at the right: a shortcut, or a few words. */
	readonly hint?: string;
	readonly disabled?: boolean;
	run(): void;
}

interface MenuProps {
	readonly entries: readonly MenuEntry[];
	/** What opens it. */
	readonly children: ReactElement;
}

export function Menu({ entries, children }: MenuProps) {
	const { choose, onCloseAutoFocus } = useAfterClosing();
	return (
		<DropdownMenu.Root modal={false}>
			<DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
			<DropdownMenu.Portal>
				<DropdownMenu.Content
					className="popover menu"
					align="start"
					sideOffset={4}
					collisionPadding={8}
					onCloseAutoFocus={onCloseAutoFocus}
				>
					<Entries entries={entries} choose={choose} Item={DropdownMenu.Item} />
				</DropdownMenu.Content>
			</DropdownMenu.Portal>
		</DropdownMenu.Root>
	);
}

export function RightClickMenu({ entries, children }: MenuProps) {
	const { choose, onCloseAutoFocus } = useAfterClosing();
	return (
		<ContextMenu.Root modal={false}>
			<ContextMenu.Trigger asChild>{children}</ContextMenu.Trigger>
			{entries.length > 0 && (
				<ContextMenu.Portal>
					<ContextMenu.Content
						className="popover menu"
						collisionPadding={8}
						onCloseAutoFocus={onCloseAutoFocus}
					>
						<Entries entries={entries} choose={choose} Item={ContextMenu.Item} />
					</ContextMenu.Content>
				</ContextMenu.Portal>
			)}
		</ContextMenu.Root>
	);
}

interface EntriesProps extends Pick<MenuProps, "entries"> {
	readonly Item: typeof DropdownMenu.Item;
	choose(run: () => void): void;
}

function Entries({ entries, Item, choose }: EntriesProps) {
	return entries.map(({ label, icon: Icon, hint, disabled, run }) => (
		<Item key={label + hint} className="menu-item" disabled={disabled} onSelect={() => choose(run)}>
			{Icon && <Icon aria-hidden />}
			<span className="truncate">{label}</span>
			{hint && <kbd>{hint}</kbd>}
		</Item>
	));
}
