import { GripVertical } from "lucide-react";
import type { ComponentProps, KeyboardEvent, ReactNode, Ref } from "react";
import { SeverityIcon } from "../../controls/severity-icon.tsx";
import { select } from "../../state/index.ts";
import type { Face, Figure } from "./face.ts";

interface CardProps extends ComponentProps<"li"> {
	readonly face: Face;
	/** From 1. One that is left out has none. */
	readonly number?: number;
	/** How it differs from the saved list. */
	readonly change?: string | undefined;
	readonly action: ReactNode;
	readonly gripRef: Ref<HTMLButtonElement>;
	onGripKey(event: KeyboardEvent): void;
}

export function Card({ face, number, change, action, gripRef, onGripKey, ...item }: CardProps) {
	const { title, meaning, figures, problem } = face;
	const isListed = number !== undefined;
	return (
		<li {...item} className="order-card">
			<button
				ref={gripRef}
				type="button"
				className="order-grip"
				aria-label={`Move ${title}`}
				aria-description={isListed ? `Number ${number}` : "Left out"}
				aria-keyshortcuts={isListed ? "ArrowUp ArrowDown ArrowRight Delete" : "ArrowLeft"}
				title={isListed ? "Drag, or press ↑ and ↓. → leaves it out" : "Drag, or press ←"}
				onKeyDown={onGripKey}
			>
				<GripVertical aria-hidden />
				{number}
			</button>
			<div className="order-words" title={meaning}>
				<div className="order-heading">
					<strong className="truncate">{title}</strong>
					{change && <span className="order-change">{change}</span>}
					{isListed && <Figures figures={figures} />}
				</div>
				{problem ? (
					<p className="order-problem">
						<SeverityIcon severity={problem.severity} />
						{problem.message}
					</p>
				) : (
					isListed && meaning && <p className="muted truncate">{meaning}</p>
				)}
			</div>
			{action}
		</li>
	);
}

function Figures({ figures }: { readonly figures: readonly Figure[] }) {
	return (
		<span className="order-figures">
			{figures.map(({ label, value, unit, path }) => (
				<button
					key={label}
					type="button"
					title={`Edit ${label}`}
					onClick={(event) => {
						event.stopPropagation();
						select(path, "visual", true);
					}}
				>
					{label} <b>{value}</b> {unit}
				</button>
			))}
		</span>
	);
}
