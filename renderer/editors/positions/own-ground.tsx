import { useEffect, useRef } from "react";
import type { RunPlan } from "../../../core/runs/plan.ts";
import type { Bounds, Pen } from "../../../sim/shared/pen.ts";
import { SupervisedWorker } from "../../preview/own-code/supervised-worker.ts";
import { usePlans } from "../../preview/own-code/use-plans.ts";
import type { Mark } from "../../preview/run/marks.ts";
import { useCompiled } from "../../state/compiled.ts";
import OpeningWorker from "./opening.worker.ts?worker";
import type { Ground } from "./venue.ts";

export interface OpeningRequest {
	readonly plan: RunPlan;
	readonly seed: number;
}

/** What a simulation draws before its first tick. */
export interface Opening {
	readonly bounds: Bounds;
	readonly marks: readonly Mark[];
}

interface OwnGroundProps {
	readonly scenario: string;
	readonly seed: number;
	onDrawn(ground: Ground): void;
}

/** Fetches the opening picture of a scenario that the project's own code plays, once that code is trusted. */
export function OwnGround(props: OwnGroundProps) {
	// The page has one scenario's plans at a time, and which is the preview's to say.
	const isPlanned = useCompiled(({ plans }) => plans?.scenario === props.scenario);
	return isPlanned && <Fetcher {...props} />;
}

function Fetcher({ scenario, seed, onDrawn }: OwnGroundProps) {
	const plan = usePlans(scenario).now;
	const worker = useRef<SupervisedWorker<OpeningRequest, Opening>>(undefined);

	useEffect(() => {
		if (!plan) return;
		worker.current ??= new SupervisedWorker(() => new OpeningWorker());
		// The preview says why a script failed. Here the last picture stays.
		worker.current.ask({ plan, seed }).then(
			(opening) => onDrawn(groundOf(opening)),
			() => {},
		);
	}, [plan, seed, onDrawn]);

	useEffect(() => () => worker.current?.stop(), []);
	return null;
}

function groundOf({ bounds, marks }: Opening): Ground {
	return {
		bounds,
		layers: [],
		draw(pen) {
			for (const mark of marks) redraw(mark, pen);
		},
	};
}

function redraw(mark: Mark, pen: Pen): void {
	if (mark.kind === "figure") pen.figure(mark.figure);
	else if (mark.kind === "circle") pen.circle(mark.at, mark.radius, mark.style);
	else if (mark.kind === "text") pen.text(mark.at, mark.text, mark.ink);
	else pen[mark.kind](mark.points, mark.style);
}
