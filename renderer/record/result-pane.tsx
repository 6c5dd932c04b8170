import { ChevronLeft, Play } from "lucide-react";
import { isSameRecord } from "../compiler/views.ts";
import { Button } from "../controls/button.tsx";
import { PanelHeader } from "../controls/panel-header.tsx";
import { visualEditorOf } from "../editors/index.ts";
import { changePanel, hasScenarios, usePanel } from "../preview/panel-state.ts";
import { Preview } from "../preview/preview.tsx";
import { Guard } from "../shell/guard.tsx";
import { useCompiled } from "../state/compiled.ts";
import { subjectOf, useSubjectRecord } from "../state/hooks.ts";

/** The right of the window: the open record's own live result, or the simulation. */
export function ResultPane() {
	const record = useSubjectRecord();
	const shownTab = useCompiled((compiled) => compiled.shownTab);
	const visual = record && visualEditorOf(record);
	const isEnlarged = usePanel((panel) => panel.isEnlarged);
	const isWatched = usePanel(({ watched }) => isSameRecord(watched, record));
	const canWatch = record !== undefined && record.scenarios.length > 0;
	const showsOwn = !isEnlarged && !(isWatched && canWatch);
	const switcher = visual?.Result && !isEnlarged && (
		<Button variant="quiet" icon={ChevronLeft} onClick={() => changePanel({ watched: undefined })}>
			{visual.resultTitle}
		</Button>
	);
	return (
		<aside className="result-pane" aria-label="Live result" data-enlarged={isEnlarged || undefined}>
			<Guard subject={record}>
				{record && visual?.Result && showsOwn ? (
					<>
						<PanelHeader title={visual.resultTitle}>
							{canWatch && (
								<Button
									variant="quiet"
									icon={Play}
									onClick={() =>
										changePanel({ watched: { collection: record.collection, id: record.id } })
									}
								>
									Watch it play
								</Button>
							)}
						</PanelHeader>
						{/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
						<section className="result-scroller" aria-label={visual.resultTitle} tabIndex={0}>
							<visual.Result key={shownTab} record={record} field={visual.field} />
						</section>
					</>
				) : (
					<Preview switcher={switcher} />
				)}
			</Guard>
		</aside>
	);
}

/** A project with nothing to play gives the room to its forms. */
export function useHasResult(): boolean {
	return useCompiled((compiled) => {
		if (hasScenarios(compiled.outline)) return true;
		const record = subjectOf(compiled);
		return record !== undefined && visualEditorOf(record)?.Result !== undefined;
	});
}
