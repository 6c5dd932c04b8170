const MOST_SHOWN = 50;

interface NotesProps {
	readonly title: string;
	readonly isOpen?: boolean;
	readonly notes: readonly (readonly [place: string, text: string])[];
}

export function Notes({ title, isOpen, notes }: NotesProps) {
	if (notes.length === 0) return null;
	return (
		<details className="adopt-notes" open={isOpen}>
			<summary>{title}</summary>
			<ul>
				{notes.slice(0, MOST_SHOWN).map(([place, text]) => (
					<li key={place + text}>
						<code>{place}</code> <span className="muted">{text}</span>
					</li>
				))}
				{notes.length > MOST_SHOWN && (
					<li className="muted">and {notes.length - MOST_SHOWN} more</li>
				)}
			</ul>
		</details>
	);
}
