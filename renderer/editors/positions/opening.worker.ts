import { serve } from "../../preview/own-code/serve.ts";
import { simulationOf } from "../../preview/own-code/simulation-of.ts";
import { recordMarks } from "../../preview/run/marks.ts";
import type { Opening, OpeningRequest } from "./own-ground.tsx";

serve(({ plan, seed }: OpeningRequest): Opening => {
	const simulation = simulationOf(plan);
	const state = simulation.start(seed);
	return {
		bounds: simulation.bounds,
		marks: recordMarks((pen) => simulation.draw(state, pen, {})),
	};
});
