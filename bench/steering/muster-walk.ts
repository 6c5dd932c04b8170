import { Neighbours } from "../../sim/shared/neighbours.ts";
import { arrive, bodyAt, move, type Physique, separate } from "../../sim/shared/steering.ts";
import * as work from "./crowd.ts";

const PHYSIQUE: Physique = {
	mass: 1,
	maxForce: work.TOP_FORCE,
	topSpeed: work.TOP_SPEED,
	slowingSeconds: work.SLOWING_SECONDS,
	responseSeconds: 1,
	personalSpace: work.NEIGHBOUR_RADIUS,
	push: work.SEPARATION_WEIGHT,
	sidestep: 0,
};

/** Through the same calls that the pitch makes. */
export function musterWalk({ agents }: work.Crowd): work.Walk {
	const neighbours = new Neighbours();
	const walkers = agents.map(({ start, target }) => ({ body: bodyAt(start), start, target }));
	const bodies = walkers.map(({ body }) => body);
	return () => {
		for (const { body, start } of walkers) {
			body.x = start.x;
			body.y = start.y;
			body.velocityX = 0;
			body.velocityY = 0;
		}
		for (let step = 0; step < work.STEPS; step++) {
			neighbours.place(bodies, work.NEIGHBOUR_RADIUS);
			for (const { body, target } of walkers) {
				separate(body, PHYSIQUE, neighbours);
				arrive(body, PHYSIQUE, target);
			}
			for (const body of bodies) move(body, PHYSIQUE, work.STEP_SECONDS);
		}
		return bodies;
	};
}
