import { Tooltip as Primitive } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

interface TooltipProps {
	/** With none, nothing shows. */
	readonly text: ReactNode;
	readonly shortcut?: string;
	readonly children: ReactElement;
}

export function Tooltip({ text, shortcut, children }: TooltipProps) {
	return (
		<Primitive.Root>
			<Primitive.Trigger asChild>{children}</Primitive.Trigger>
			{text !== undefined && (
				<Primitive.Portal>
					<Primitive.Content className="tooltip" sideOffset={6} collisionPadding={8}>
						{text}
						{shortcut && <kbd>{shortcut}</kbd>}
					</Primitive.Content>
				</Primitive.Portal>
			)}
		</Primitive.Root>
	);
}
