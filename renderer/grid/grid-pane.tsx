import { PANELS, TOOLBAR_PIECES } from "./additions.tsx";

export function GridPane({ collection }: { collection: string }) {
	return (
		<>
			<div className="panel-header">
				{[...TOOLBAR_PIECES.entries()].map(([place, Piece]) => (
					<Piece key={place} collection={collection} />
				))}
			</div>
			<div className="tab-body" />
			{[...PANELS.entries()].map(([place, Panel]) => (
				<Panel key={place} collection={collection} />
			))}
		</>
	);
}
