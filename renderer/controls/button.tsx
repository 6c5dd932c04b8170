import type { LucideIcon } from "lucide-react";
import { type ComponentProps, memo } from "react";
import { Tooltip } from "./tooltip.tsx";
import { useLatestHandler } from "./use-latest-handler.ts";

interface ButtonProps extends ComponentProps<"button"> {
	readonly variant?: "default" | "primary" | "quiet" | "danger";
	readonly icon?: LucideIcon;
}

export function Button({ variant, icon: Icon, className = "", children, ...rest }: ButtonProps) {
	return (
		<button type="button" className={`button ${className}`} data-variant={variant} {...rest}>
			{Icon && <Icon aria-hidden />}
			{children}
		</button>
	);
}

interface IconButtonProps extends Omit<ComponentProps<"button">, "children"> {
	readonly icon: LucideIcon;
	/** Its accessible name and its tooltip. */
	readonly label: string;
	/** A word of the label, shown beside the icon in a toolbar that has the room. */
	readonly caption?: string;
	readonly shortcut?: string;
	/** Makes it a toggle. */
	readonly pressed?: boolean;
}

/** A tooltip is dear to draw, and many of these stand beside something that moves. */
export function IconButton({ onClick, ...rest }: IconButtonProps) {
	return <SteadyIconButton {...rest} onClick={useLatestHandler(onClick)} />;
}

const SteadyIconButton = memo(function SteadyIconButton(props: IconButtonProps) {
	const { icon: Icon, label, caption, shortcut, pressed, className = "", ...rest } = props;
	return (
		<Tooltip text={label} shortcut={shortcut}>
			<button
				type="button"
				className={`icon-button ${className}`}
				aria-label={label}
				aria-pressed={pressed}
				{...rest}
			>
				<Icon aria-hidden />
				{caption && <span className="icon-caption">{caption}</span>}
			</button>
		</Tooltip>
	);
});
