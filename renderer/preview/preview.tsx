import { CircleAlert, Clapperboard, FileCode } from "lucide-react";
import { useLayoutEffect, useState } from "react";
import { useStore } from "zustand";
import { isError, type Problem } from "../../core/problem.ts";
import type { GameView, RecordView, ScenarioView } from "../compiler/views.ts";
import { EmptyState } from "../controls/empty-state.tsx";
import { PanelHeader } from "../controls/panel-header.tsx";
import { Select } from "../controls/select.tsx";
import { useCompiled } from "../state/compiled.ts";
import { useGame, useSubjectRecord } from "../state/index.ts";
import { HandsOn } from "./hands-on.tsx";
import { ErrorLink, Notice } from "./notice.tsx";
import { offerScenarios } from "./offer.ts";
import type { Playback } from "./playback.ts";
import { Readout } from "./readout.tsx";
import { SeedField } from "./seed-field.tsx";
import { Stage } from "./stage/stage.tsx";
import { Transport } from "./time/transport.tsx";
import { useClock, usePlayback } from "./use-playback.ts";
import "./preview.css";

/** The right-hand panel: a scenario that uses the open record, playing on the unsaved content. */
export function Preview() {
	const playback = usePlayback();
	const game = useGame();
	const record = useSubjectRecord();
	const problems = useCompiled((compiled) => compiled.problems.listed);
	const [last, setLast] = useState(() =>
		game?.scenarios.find(({ id }) => id === playback.store.getState().scenario),
	);
	const { choices, chosen } = offerScenarios({
		scenarios: game?.scenarios ?? [],
		usingRecord: record?.scenarios,
		last,
		projectErrors: problems.filter(isError),
	});
	if (chosen && chosen.id !== last?.id) setLast(chosen);

	if (!game || !chosen) {
		return (
			<div className="preview">
				<PanelHeader title="Preview" />
				{game && <NothingToPlay game={game} record={record} />}
			</div>
		);
	}
	return (
		<div className="preview">
			<PanelHeader>
				<Select
					label="Scenario"
					value={chosen.id}
					options={choices.map(({ id, label }) => ({ value: id, label }))}
					onChange={(id) => setLast(choices.find((choice) => choice.id === id))}
				/>
				<SeedField playback={playback} />
			</PanelHeader>
			{chosen.needsScripts ? (
				<NeedsScripts id={chosen.id} />
			) : (
				<Run key={chosen.id} playback={playback} game={game} scenario={chosen} />
			)}
		</div>
	);
}

interface RunProps {
	readonly playback: Playback;
	readonly game: GameView;
	readonly scenario: ScenarioView;
}

function Run({ playback, game, scenario: { id, errors } }: RunProps) {
	const [error] = errors;
	const frame = useStore(playback.store, (now) => (now.scenario === id ? now.frame : undefined));
	const failure = useStore(playback.store, (now) =>
		now.scenario === id ? now.failure : undefined,
	);
	const playing = useStore(playback.store, (now) => now.playing);
	const subject = useStore(playback.store, (now) => now.subject);
	const catchingUp = useStore(playback.store, (now) => now.catchingUp);
	const description = useStore(playback.store, (now) => now.description);

	useLayoutEffect(() => {
		if (!error) playback.show(id, game.now);
	}, [playback, id, game.now, error]);
	useClock(playback, playing && frame !== undefined);

	if (!frame) return <CannotStart error={error} failure={failure} />;
	return (
		<div
			className="preview-run"
			data-scenario={id}
			data-tick={frame.tick}
			data-hash={frame.hash}
			data-stale={error || failure !== undefined ? "" : undefined}
		>
			{description && <p className="preview-description muted">{description}</p>}
			<div className="preview-picture" aria-busy={catchingUp}>
				<Stage playback={playback} frame={frame} subject={subject} />
				{error && (
					<Notice title="Showing the last good run">
						<ErrorLink error={error} />
					</Notice>
				)}
				{!error && failure !== undefined && (
					<Notice title="The simulation stopped">{failure}</Notice>
				)}
				{catchingUp && <p className="preview-catching-up muted">Catching up…</p>}
			</div>
			<Transport playback={playback} frame={frame} />
			<HandsOn playback={playback} frame={frame} />
			<Readout playback={playback} frame={frame} subject={subject} />
		</div>
	);
}

function CannotStart({ error, failure }: { error?: Problem; failure?: string }) {
	if (!error && failure === undefined) return null;
	return (
		<EmptyState icon={CircleAlert} title="This scenario can't be played yet">
			{error ? <ErrorLink error={error} /> : failure}
		</EmptyState>
	);
}

function NeedsScripts({ id }: { id: string }) {
	return (
		<EmptyState icon={FileCode} title="This scenario needs the project's own code">
			The preview runs no scripts. Play it with <code>muster sim {id} --allow-scripts</code>.
		</EmptyState>
	);
}

function NothingToPlay({ game, record }: { game: GameView; record: RecordView | undefined }) {
	if (record && game.scenarios.length > 0) {
		return (
			<EmptyState icon={Clapperboard} title={`No scenario uses ${record.label}`}>
				Use it in a scenario to watch it play here, or open a scenario from the list.
			</EmptyState>
		);
	}
	return (
		<EmptyState icon={Clapperboard} title="Nothing to play yet">
			Add a record to Scenarios. It will play here as you edit.
		</EmptyState>
	);
}
