import * as yuka from "yuka";
import * as work from "./crowd.ts";

/**
 * Yuka's own loop lets each vehicle see where those before it have just moved. Here moves are held
 * back until all have steered, as Muster's are, so that the two sides' answers can be compared.
 * `cells` is a side of its index, or 0 for no index.
 */
export function yukaWalk({ side, agents }: work.Crowd, cells: number): work.Walk {
	const manager = new yuka.EntityManager();
	// Its index loses sight of those who are pushed far outside it.
	const span = side + 2 * work.NEIGHBOUR_RADIUS;
	const index = cells > 0 ? new yuka.CellSpacePartitioning(span, span, 1, cells, cells, 1) : null;
	manager.spatialIndex = index;
	const walkers = agents.map(({ start, target }) => {
		const vehicle = vehicleTo(new yuka.Vector3(target.x, target.y));
		manager.add(vehicle);
		return { start, vehicle, held: new yuka.Vector3(), cell: -1 };
	});
	const swap = (walker: (typeof walkers)[number]) => {
		const { position } = walker.vehicle;
		walker.vehicle.position = walker.held;
		walker.held = position;
	};

	return () => {
		for (const { start, vehicle, held } of walkers) {
			held.set(start.x, start.y, 0);
			vehicle.velocity.set(0, 0, 0);
		}
		for (let step = 0; step < work.STEPS; step++) {
			for (const walker of walkers) {
				walker.vehicle.position.copy(walker.held);
				if (index) walker.cell = index.updateEntity(walker.vehicle, walker.cell);
			}
			for (const walker of walkers) {
				manager.updateNeighborhood(walker.vehicle);
				walker.vehicle.update(work.STEP_SECONDS);
				swap(walker);
			}
		}
		return walkers.map(({ held }) => held);
	};
}

function vehicleTo(target: yuka.Vector3): yuka.Vehicle {
	const vehicle = new yuka.Vehicle();
	vehicle.maxSpeed = work.TOP_SPEED;
	vehicle.maxForce = work.TOP_FORCE;
	vehicle.updateNeighborhood = true;
	vehicle.neighborhoodRadius = work.NEIGHBOUR_RADIUS;
	// Muster's bodies face nowhere, so Yuka is spared the turning.
	vehicle.updateOrientation = false;
	const separation = new yuka.SeparationBehavior();
	separation.weight = work.SEPARATION_WEIGHT;
	vehicle.steering.add(separation).add(new yuka.ArriveBehavior(target, work.SLOWING_SECONDS));
	return vehicle;
}
