import { PanelHeader } from "../controls/panel-header.tsx";
import { visualEditorOf } from "../editors/index.ts";
import { Preview } from "../preview/preview.tsx";
import { Guard } from "../shell/guard.tsx";
import { useCompiled } from "../state/compiled.ts";
import { useSubjectRecord } from "../state/hooks.ts";

/** The right of the window: the open record's own live result if it has one, or else the simulation. */
export function ResultPane() {
	const record = useSubjectRecord();
	const shownTab = useCompiled((compiled) => compiled.shownTab);
	const visual = record && visualEditorOf(record);
	return (
		<aside className="result-pane" aria-label="Live result">
			<Guard subject={record}>
				{record && visual?.Result ? (
					<>
						<PanelHeader title={visual.resultTitle} />
						{/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
						<section className="result-scroller" aria-label={visual.resultTitle} tabIndex={0}>
							<visual.Result key={shownTab} record={record} field={visual.field} />
						</section>
					</>
				) : (
					<Preview />
				)}
			</Guard>
		</aside>
	);
}

/** A project with nothing to play gives the room to its forms. */
export function useHasResult(): boolean {
	const record = useSubjectRecord();
	const canPlay = useCompiled(({ outline }) =>
		outline.collections.some(({ name }) => name === "scenarios"),
	);
	return canPlay || (record !== undefined && visualEditorOf(record)?.Result !== undefined);
}
